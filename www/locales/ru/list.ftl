list-facts = { count-entries } · { count-nodes } · { $size } Б
list-summary = Это { $encoding }: { count-entries } в { count-nodes-prepositional }.
list-contents = От головы к хвосту: { $values }.
list-jump = К индексу
list-noSuchIndex = Введите индекс от 0 до { $last } или отрицательный: -1 — это хвост.
list-nodeByCount = { $count }/{ $limit } · { $size } Б
list-nodeBySize = { NUMBER($size, useGrouping: "min2") }/{ NUMBER($limit, useGrouping: "min2") } Б
list-plainNode = plain · { $size } Б
list-compressedNode =
    { $form ->
        [plain] plain · { $size } → { $stored } Б LZF
       *[packed] { $size } → { $stored } Б LZF
    }
list-split = узел разделился
list-splitAndMerged = разделился и слился с соседом
list-merged = слились в один
list-compressed = сжат с { $size } до { $stored } Б
list-decompressed = распакован
list-reopened = распакован и снова сжат
list-trimmed =
    { $head ->
        [0] отрезано от хвоста: { $tail }
       *[other]
            { $tail ->
                [0] отрезано от головы: { $head }
               *[other] отрезано от головы: { $head }, от хвоста: { $tail }
            }
    }
list-linked =
    { $cause ->
        [large] plain-узел: не упаковать
       *[other] нет места — новый узел
    }
list-converted =
    { $to ->
        [listpack] снова мал: опять listpack
       *[quicklist]
            { $cause ->
                [entries]
                    больше { $limit } { $limit ->
                        [one] записи
                       *[other] записей
                    }: теперь quicklist
                [bytes] больше { $limit } Б: теперь quicklist
                [large] не упаковать: теперь quicklist
                [plain] рядом plain-узел: теперь quicklist
               *[none] теперь quicklist
            }
    }
list-memory-payload = данные
list-memory-payload-detail = сами элементы
list-memory-entries = оверхед записей
list-memory-entries-detail = кодировки и backlen
list-memory-nodes = оверхед узлов
list-memory-nodes-detail = заголовки и указатели
list-memory-key = ключ
list-memory-key-detail = его имя и объект
list-memory-saved = сжатие
list-memory-saved-detail = экономия от LZF
list-memory-total-detail = точно · { NUMBER($size, maximumFractionDigits: 1) } Б на запись
