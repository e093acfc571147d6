bytes-title =
    { $nodes ->
        [1] Внутри узла
       *[other] Внутри узла { $node }
    }
bytes-gone = Здесь больше нет узла
bytes-previous = Предыдущий узел
bytes-next = Следующий узел
bytes-close = Свернуть
bytes-held = Хранится в LZF:
bytes-unpacked = после распаковки:
bytes-parts-header = заголовок
bytes-parts-terminator = EOF
bytes-parts-bare = сам элемент
bytes-parts-intsetHeader = заголовок
bytes-showRest =
    ещё { $count } Б { $side ->
        [earlier] до
       *[later] после
    }
bytes-size =
    { $size } { $size ->
        [few] байта
       *[other] байт
    }
bytes-content =
    { $form ->
        [plain] один элемент без обёртки
       *[packed] один listpack
    }: { bytes-size }
bytes-facts = { bytes-content }, как в настоящем Redis
bytes-factsCompressed = { bytes-content }, сжат до { $stored }
bytes-field-total = всего { $amount } Б
bytes-field-width = по { $amount } Б
bytes-field-many = много
bytes-field-backlen = backlen
bytes-field-terminator = конец
bytes-form =
    { $form ->
        [int7] 7-битное целое
        [int13] 13-битное целое
        [int16] 16-битное целое
        [int24] 24-битное целое
        [int32] 32-битное целое
        [int64] 64-битное целое
        [str6] короткая строка
        [str12] средняя строка
       *[str32] длинная строка
    }
bytes-run-total = общий размер { $amount }
bytes-run-count = количество { $amount }
bytes-run-width = ширина { $amount }
bytes-run-length = длина { $amount }
bytes-run-backlen = backlen { $amount }
bytes-run-integer = значение { $value }
bytes-run-terminator = маркер конца
bytes-tag =
    { $form ->
        [int7] Первый бит означает
        [int13] Первые три бита означают
        [str6] Первые два бита означают
        [str12] Первые четыре бита означают
       *[other] Первый байт означает
    } «{ bytes-form }»
bytes-about-text = { bytes-tag }; следующие задают длину: { bytes-size }.
bytes-about-shortInteger = { bytes-tag }; остальные хранят число { $value }.
bytes-about-longInteger = { bytes-tag }; дальше идёт число { $value }: { bytes-size }, начиная с младшего.
bytes-about-saving = В виде текста оно заняло бы { bytes-size }, а не { $stored }.
bytes-about-backlen = Поле backlen ({ $amount }) позволяет перешагнуть запись при обходе с хвоста.
bytes-about-longBacklen = Каждый его байт хранит семь бит, а единица впереди означает «слева есть ещё».
bytes-about-header =
    Четыре байта задают размер listpack ({ $size }), а два — число записей ({ $count ->
        [65535] здесь это «слишком много: считайте обходом»
       *[other] { $count }
    }). Младший байт идёт первым.
bytes-about-intsetHeader = Четыре байта задают ширину каждого числа ({ bytes-size }), а ещё четыре — их количество ({ $count }). Младший байт идёт первым.
bytes-about-intsetInteger = Эти { bytes-size }, начиная с младшего, хранят число { $value }. Числа упорядочены, поэтому Redis может применять двоичный поиск.
bytes-about-terminator = Каждый listpack кончается восемью единицами. Ни одна запись с них не начинается, так что обход знает, где остановиться.
bytes-about-bare = Этот элемент слишком велик для listpack, поэтому в узле лежат только его байты: без заголовка, кодировки и backlen.
