keys-count =
    { $count } { $kind ->
        [list]
            { $count ->
                [one] список
                [few] списка
               *[many] списков
            }
        [stream]
            { $count ->
                [one] стрим
                [few] стрима
               *[many] стримов
            }
        [hash]
            { $count ->
                [one] хеш
                [few] хеша
               *[many] хешей
            }
        [set]
            { $count ->
                [one] множество
                [few] множества
               *[many] множеств
            }
        [zset]
            { $count ->
                [one] сорт. множество
                [few] сорт. множества
               *[many] сорт. множеств
            }
       *[string]
            { $count ->
                [one] строка
                [few] строки
               *[many] строк
            }
    }
keys-showingLatest = показан { $key }, записанный последним
keys-showing = показан { $key }
keys-noneLeft = не осталось ни одного
keys-all = Все
keys-allLabel = Все ключи { $pattern }
keys-list = Список
keys-close = Закрыть
keys-payload = JSON
keys-payloadNote = с отступами, на момент открытия
