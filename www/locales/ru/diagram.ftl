diagram-label = Схема ключей
diagram-empty-title = Ключей пока нет
diagram-empty-invitation = Добавьте несколько элементов и посмотрите, как Redis упакует их в список:
diagram-empty-served = Направьте свои программы на адрес вверху страницы, и их очереди появятся здесь.
diagram-zoomHint = Нажмите, чтобы увидеть байты.
diagram-save = Скачать SVG
diagram-pictureHelp = Узлы. Стрелки выбирают запись, а Enter открывает её байты.
diagram-overview-title = Все ключи
diagram-overview-count =
    { $count } { $count ->
        [one] ключ
        [few] ключа
       *[many] ключей
    }
diagram-overview-filter = Найти ключ
diagram-overview-range =
    { $total ->
        [0] совпадений нет
       *[other] { $first }–{ $last } из { $total }
    }
diagram-overview-previous = Предыдущие ключи
diagram-overview-next = Следующие ключи
diagram-overview-awaited = ждут: { $count }
diagram-tools-memory = Память
diagram-tools-bytes = Байты
diagram-table-slider = Место в таблице
diagram-table-previous = Предыдущие строки
diagram-table-next = Следующие строки
diagram-table-shown = показано { $count } из { $total }
diagram-table-at = строка { $row } из { $total }
diagram-strip-label = Место в списке
diagram-strip-caption =
    { $perBar ->
        [1] Всего { count-nodes }.
       *[other] Всего { count-nodes }, примерно по { $perBar } на столбик.
    } Чем выше, тем полнее. Тяните, чтобы сдвинуть.
diagram-strip-at = узел { $node } из { $total }
diagram-missing = ключа нет
diagram-expiresIn = TTL { $time }
diagram-expired = истёк
diagram-cost = пройдено: { count-nodes }, { count-entries }
diagram-waiting =
    { $count } { $count ->
        [one] клиент ждёт
        [few] клиента ждут
       *[many] клиентов ждут
    }{ $count ->
        [1] { "" }
       *[other]
            { $served ->
                [inTurn] { " " }в очереди
               *[together] { "" }
            }
    }
diagram-head = голова · слева
diagram-tail = справа · хвост
diagram-headShort = голова
diagram-tailShort = хвост
diagram-foldedEntries = ещё { $count }
diagram-emptySlot = пусто
diagram-wrongTypeSlot = строка
diagram-place = { $place }-й
diagram-noTimeout = бессрочно
diagram-timeLeft = ещё { $time }
diagram-got = взял { $value }
diagram-woken = разбужен
diagram-timedOut = тайм-аут
diagram-unblocked = разблокирован
diagram-summary-nothingToTake = Взять нечего.
diagram-summary-waiters = Клиентов в ожидании: { $count }. Сначала { $names }.
diagram-table-help = Таблица. Стрелки выбирают строку.
diagram-table-helpWithBytes = Таблица. Стрелки выбирают строку, а Enter открывает её байты.
diagram-foldedNodes = в { count-nodes-prepositional }
diagram-crowd = за ними
separator-then = { ", затем " }
