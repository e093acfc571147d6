collection-converted =
    { $cause ->
        [tooMany] больше { $limit }
        [tooLong] длиннее { $limit } Б
        [notAnInteger] не целое число
        [sorted] ради SORT
       *[popped] осталось мало
    }: теперь { collection-anEncoding }
collection-read = прочитано без удаления
collection-jump = К имени
collection-noSuchName = Такого имени здесь нет.
collection-summary = Это { collection-type } из { count-members-genitive }, хранится как { collection-anEncoding }.
collection-bytes-meanings-field = Имя поля. Его значение — следующая запись.
collection-bytes-meanings-value = Значение предыдущего поля.
collection-bytes-meanings-score = Вес предыдущего элемента.
collection-type =
    { $kind ->
        [hash] хеш
        [set] множество
       *[zset] сортированное множество
    }
collection-anEncoding = { $encoding }
count-members =
    { $count } { $kind ->
        [hash]
            { $count ->
                [one] поле
                [few] поля
               *[many] полей
            }
       *[other]
            { $count ->
                [one] элемент
                [few] элемента
               *[many] элементов
            }
    }
count-members-genitive =
    { $count } { $kind ->
        [hash]
            { $count ->
                [one] поля
               *[other] полей
            }
       *[other]
            { $count ->
                [one] элемента
               *[other] элементов
            }
    }
collection-facts =
    { collection-type }, { count-members } · { $accuracy ->
        [exact] { $size }
       *[estimate] { $size } (оценка)
    }
collection-order =
    { $kind ->
        [zset] по возрастанию веса
       *[other] в произвольном порядке
    }
collection-rows = Строки с { $first } по { $last }: { $rows }.
collection-allRows = Строки: { $rows }.
collection-bytes-title = Внутри { $encoding }
collection-bytes-facts = { bytes-size }, как в настоящем Redis
collection-bytes-name =
    { $role ->
        [field] поле
        [value] значение
        [score] вес
       *[member] элемент
    } { $literal }
