members-created = Ключа `{ $key }` не было, поэтому Redis создал { collection-type }.
members-emptied = В `{ $key }` ничего не осталось, и ключ исчез.
members-added = Redis добавил { members-named } в `{ $key }`.
members-removed = Redis удалил { members-named } из `{ $key }`.
members-changed =
    Redis задал { $kind ->
        [hash] значение
       *[other] вес
    } { $count ->
        [1]
            { $kind ->
                [hash] поля
               *[other] элемента
            } `{ $text }`
       *[other] { count-members-genitive }
    } в `{ $key }`.
members-woken =
    Клиент `{ $client }` ждал на `{ $key }`, и Redis его разбудил: он забрал { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
members-tradeOff = Когда данных много, поиск так быстрее, но памяти уходит больше.
members-staysLarge = В отличие от списка, при уменьшении прежняя кодировка не возвращается.
members-lookedUp =
    { $asked ->
        [1]
            Redis искал это имя в `{ $key }` и { $found ->
                [0] не нашёл
               *[other] нашёл
            } его.
       *[other]
            Redis искал в `{ $key }` { $asked } { $asked ->
                [one] имя
                [few] имени
               *[many] имён
            } и нашёл { $found }.
    }
members-lookups-intset = Числа в intset упорядочены, поэтому Redis применяет двоичный поиск.
members-lookups-listpack = В listpack нет индекса, поэтому Redis перебирает его с начала.
members-lookups-hashtable = Хеш-таблица находит имя сразу, сколько бы их ни было.
members-lookups-skiplist = В паре со skiplist работает хеш-таблица, которая находит имя сразу.
members-read =
    Redis прочитал { $count } { $count ->
        [one] строку
        [few] строки
       *[many] строк
    } из `{ $key }`.
members-readNothing = В этой части `{ $key }` ничего не нашлось.
members-rangeCounted =
    В этом диапазоне у `{ $key }` { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
members-picked = Из `{ $key }` Redis выбирает случайным образом.
members-combined =
    Redis вычислил { $combination ->
        [union] объединение
        [intersection] пересечение
       *[difference] разность
    } { $count } { $count ->
        [one] ключа
       *[other] ключей
    }.
members-named =
    { $count ->
        [1]
            { $kind ->
                [hash] поле
               *[other] элемент
            } `{ $text }`
       *[other] { count-members }
    }
members-ranked-new = С весом { $score } он получает ранг { $rank }; счёт идёт с 0, от наименьшего веса.
members-ranked-same = С весом { $score } у него остаётся ранг { $rank }.
members-ranked-moved = С весом { $score } его ранг меняется с { $before } на { $rank }.
members-poppedOne =
    Извлечён `{ $text }`: у него был { $end ->
        [head] наименьший
       *[tail] наибольший
    } вес в `{ $key }`.
members-popped =
    Redis извлёк из `{ $key }` { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }, начиная с { $end ->
        [head] наименьшего
       *[tail] наибольшего
    } веса.
members-converted-tooMany =
    В виде { $from ->
        [intset] intset
       *[other] listpack
    } { collection-type } вмещает не больше { count-members-genitive }, а команде нужно больше, поэтому `{ $key }` превратился в { collection-anEncoding }.
members-converted-tooLong = В виде listpack { collection-type } не хранит строк длиннее { $limit } Б, а в этой { $size } Б, поэтому `{ $key }` превратился в { collection-anEncoding }.
members-converted-notAnInteger = В intset хранятся только целые числа, поэтому `{ $key }` превратился в { collection-anEncoding }.
members-converted-sorted = SORT читает сортированное множество только в виде skiplist, поэтому `{ $key }` превратился в { collection-anEncoding }.
members-converted-popped = Когда после SPOP остаётся мало элементов, Redis строит из них новое множество, поэтому `{ $key }` превратился в { collection-anEncoding }.
