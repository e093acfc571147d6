size-lead = Опишите список или откройте свой DUMP. Движок построит его с разными настройками и посчитает память.
size-key = Имя ключа
size-count = Число элементов
size-length = Байт в каждом
size-sample = Или образцы, по одному в строке
size-sampleRule = Образцы идут по кругу, а { "{n}" } считает с 1. Целые числа занимают меньше места, чем текст.
size-badCount = Укажите целое число элементов от 1 до { $most }.
size-badLength = Укажите размер элемента от 1 до { $most } Б.
size-byDefault = При настройках Redis по умолчанию
size-asDumped = С исходными узлами, без сжатия
size-usage = по MEMORY USAGE
size-allocated = с округлением аллокатора
size-exactly =
    { $bytes } Б в { $nodes } { $nodes ->
        [one] узле
       *[other] узлах
    }, { $each } Б на элемент
size-about =
    Около { $nodes } { $nodes ->
        [one] узла
       *[other] узлов
    }, { $each } Б на элемент
size-roundingAdds = С jemalloc на { $percent } % больше, не считая фрагментации.
size-partlyBuilt = Для скорости построена только часть списка.
size-buildAll = Построить целиком и посчитать точно
size-tooLarge = Список слишком велик, чтобы построить его во вкладке браузера, поэтому построена только часть.
size-table = При других настройках
size-nodeSize = Размер узла
size-fill-entries = { count-entries }
size-fill-kilobytes = { $kilobytes } КБ
size-fill-default = { $kilobytes } КБ, по умолч.
size-depth =
    { $depth ->
        [0] Без сжатия
       *[other] Глубина сжатия { $depth }
    }
size-roughly = ≈ { $size }
size-less = на { $share } меньше
size-more = на { $share } больше
size-detail = { count-nodes }, с округлением { $allocated }
size-noCompression = Выигрыш от сжатия зависит от настоящих данных, а повторяющиеся образцы обещали бы слишком много. Откройте DUMP, чтобы его увидеть.
size-meaning = Строки — это list-max-listpack-size, а глубина — list-compress-depth. Узел на 128 записей тоже ограничен 8 КБ. Числа — это MEMORY USAGE с SAMPLES 0 на 64-битном Redis 8.8 после одиночных RPUSH.
size-csv-bytes = Байт
size-csv-allocated = Байт с округлением
size-csv-nodes = Узлов
size-csv-each = Байт на элемент
size-csv-basis = Как получено
size-csv-count = Элементов
size-csv-length = Длина элемента
size-csv-sample = Первый образец
size-dump-title = Измерьте список со своего сервера
size-dump-how = Выполните эту команду и откройте файл. Он останется в вашем браузере.
size-dump-open = Открыть DUMP…
size-dump-label = Вывод DUMP
size-dump-paste = Или вставьте вывод redis-cli --no-raw DUMP
size-dump-elements =
    В вашем DUMP { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
size-dump-keyRule = В DUMP нет имени ключа, а оно тоже занимает место. Проверьте имя выше.
size-dump-close = Закрыть DUMP
size-dump-inside = Внутри вашего списка
size-origin-older = Этот DUMP снят с более старого Redis или Valkey. Он показан так, как его хранил бы Redis 8.8, поэтому на вашем сервере число будет другим.
size-origin-before-listpacks = Этот DUMP снят с Redis версии ниже 7.0, где списки ещё не хранились в listpack. Он показан так, как его хранил бы Redis 8.8, поэтому на вашем сервере байты и число будут другими.
size-origin-valkey = Этот DUMP снят с Valkey 9. Он показан так, как его хранил бы Redis 8.8, поэтому на вашем сервере число будет другим.
size-problem-no-key = Этот DUMP пуст или равен (nil): на том сервере нет такого ключа.
size-problem-damaged = Этот DUMP неполон или повреждён: не сходится контрольная сумма. Сохраните его командой выше или вставьте всю строку с кавычками. PowerShell портит сырой вывод, так что там используйте --no-raw.
size-problem-newer = Этот DUMP снят с сервера новее Redis 8.8 и Valkey 9.
size-problem-no-list = В этом ключе лежит не список.
size-problem-too-large = Этот DUMP превышает лимит в 64 МБ. Скопируйте список через COPY, обрежьте копию через LTRIM и снимите DUMP с неё.
size-problem-unreadable = Не удалось прочитать файл.
size-problem-refused = Не удалось открыть этот DUMP. RESTORE отвечает: { $reason }
