explain-titles-own = Что сделала { $command }
explain-titles-other = Что сделала { $command } клиента { $client }
explain-titles-waitEnd = Почему { $client } перестал ждать
explain-titles-expiry = У ключа истёк TTL
explain-cost-caption = Работа со списками и стримами: подсчёт, а не замер времени. Шкала логарифмическая.
explain-cost-labels-nodesVisited =
    { $count ->
        [one] узел пройден
        [few] узла пройдено
       *[many] узлов пройдено
    }
explain-cost-labels-entriesScanned =
    { $count ->
        [one] запись считана
        [few] записи считано
       *[many] записей считано
    }
explain-cost-labels-bytesMoved =
    { $count ->
        [one] байт сдвинут
        [few] байта сдвинуто
       *[many] байт сдвинуто
    }
explain-keys-renamed = Ключ `{ $from }` теперь называется `{ $to }`. Значение при этом не копировалось.
explain-keys-copied = Значение `{ $from }` целиком скопировано в `{ $to }`.
explain-keys-stored = В `{ $key }` записано новое значение.
explain-keys-emptied = Список `{ $key }` опустел, а пустых списков Redis не хранит: ключ исчез.
explain-keys-deleted =
    { $others ->
        [0] Ключ `{ $key }` удалён.
        [one] Удалены `{ $key }` и ещё { $others } ключ.
        [few] Удалены `{ $key }` и ещё { $others } ключа.
       *[many] Удалены `{ $key }` и ещё { $others } ключей.
    }
explain-keys-expired = У `{ $key }` истёк TTL, и Redis удалил ключ.
explain-keys-expiredAtOnce = Этот момент уже прошёл, поэтому ключа `{ $key }` больше нет.
explain-keys-expirySet = Ключу `{ $key }` задано время жизни (TTL): когда оно истечёт, Redis удалит ключ.
explain-keys-expiryCleared = У `{ $key }` больше нет TTL, так что сам он не исчезнет.
explain-elements-founded = Ключа `{ $key }` не было, поэтому Redis создал список и положил в него { explain-run }.
explain-elements-pushed = Redis добавил { explain-run } в { explain-end-accusative } `{ $key }`.
explain-elements-popped = Redis извлёк { explain-run } из { explain-end } `{ $key }`.
explain-elements-moved = Элемент `{ $text }` атомарно перенесён из `{ $from }` в `{ $to }`: другие клиенты всегда видят его ровно в одном из списков.
explain-elements-rotated = Redis атомарно извлёк `{ $text }` из `{ $key }` и вернул в { explain-end-accusative }.
explain-elements-inserted = Теперь у `{ $text }` индекс { $index }.
explain-elements-replaced = Теперь по индексу { $index } лежит `{ $text }`.
explain-elements-removed = Redis удалил { explain-run }.
explain-elements-sorted =
    Redis прочитал `{ $key }` целиком и отсортировал копию из { $count } { $count ->
        [one] элемента
       *[other] элементов
    }.
explain-walks-searched = Индекса по значениям нет, поэтому Redis сравнил { count-entries }, одну за другой, начиная с { explain-end }.
explain-walks-noMatch = Совпадений нет.
explain-walks-hopped = К индексу { $index } Redis шёл с { explain-end } (оттуда ближе) и пропустил { count-nodes }, не заглядывая внутрь.
explain-walks-reached =
    Индекс { $index } находится в { $end ->
        [head] головном
       *[tail] хвостовом
    } узле, так что идти по цепочке узлов не пришлось.
explain-walks-inListpack = Список хранился одним блоком (listpack), а в нём Redis добирается до индекса, шагая от записи к записи.
explain-walks-read =
    { $count ->
        [1] Прочитана запись с индексом { $start }.
       *[other]
            Redis прочитал { $count } { $count ->
                [one] запись
                [few] записи
               *[many] записей
            }, начиная с индекса { $start }.
    }
explain-nodes-hadRoom = В блоке хватило места, так что новый не понадобился.
explain-nodes-oneListpack = Маленький список хранится одним блоком байтов — это listpack.
explain-nodes-grew =
    Redis рассчитал, что один блок (listpack) превысит { $cause ->
        [plain] свой лимит
        [entries]
            { $limit } { $limit ->
                [one] запись
                [few] записи
               *[many] записей
            }
       *[other] { $limit } Б
    }, и список стал quicklist: цепочкой таких блоков, которые называют узлами.
explain-nodes-shrank = Остался один узел не больше половины лимита, и список снова стал одним блоком — listpack.
explain-nodes-linkedAtEnd =
    { $end ->
        [head] Головной
       *[tail] Хвостовой
    } узел { explain-full }, поэтому добавлен новый.
explain-nodes-linkedOften =
    В { $end ->
        [head] головном
       *[tail] хвостовом
    } узле { $count } { $count ->
        [few] раза
       *[other] раз
    } не хватало места, и каждый раз добавлялся новый.
explain-nodes-linkedBeside = Узел в этом месте { explain-full }, а сосед с той стороны не мог принять значение, поэтому добавлен новый узел.
explain-nodes-plain = Значение в { $size } Б не помещается даже в пустой узел ({ $limit } Б), поэтому получило отдельный plain-узел.
explain-nodes-split = Узел в этом месте { explain-full }, поэтому разделился там надвое, и новое значение попало в одну из половин.
explain-nodes-splitAroundPlain = Узел в этом месте разделился надвое, и plain-узел встал между половинами.
explain-nodes-merged =
    { $count ->
        [1] Затем два соседних узла уместились в один и слились.
       *[other]
            Затем два соседних узла уместились в один и слились (так было { $count } { $count ->
                [few] раза
               *[other] раз
            }).
    }
explain-nodes-notMerged = Никакие два узла поблизости в один не умещаются, так что слияний не было.
explain-nodes-dropped =
    { $count ->
        [1] Один узел опустел и удалён
        [one] { $count } узел опустел и удалён
        [few] { $count } узла опустели и удалены
       *[many] { $count } узлов опустели и удалены
    } из цепочки.
explain-nodes-compressed =
    { $count ->
        [1] Один узел вдали от концов сжат
        [one] { $count } узел вдали от концов сжат
        [few] { $count } узла вдали от концов сжаты
       *[many] { $count } узлов вдали от концов сжаты
    } с { $size } до { $stored } Б.
explain-nodes-reopened =
    Ради этого пришлось распаковать и снова сжать { $count ->
        [1] один узел
        [one] { $count } узел
        [few] { $count } узла
       *[many] { $count } узлов
    }.
explain-nodes-decompressed =
    Redis распаковал { $count ->
        [1] один сжатый узел
        [one] { $count } сжатый узел
        [few] { $count } сжатых узла
       *[many] { $count } сжатых узлов
    } и обратно не сжал.
explain-waits-blocked-element = Из { $keys } нечего взять, поэтому клиент заблокирован.
explain-waits-blocked-member = В { $keys } нет элементов, поэтому клиент заблокирован.
explain-waits-blocked-entry = В { $keys } нет ничего нового, поэтому клиент заблокирован. Вне группы каждую запись получают все читатели.
explain-waits-blocked-groupEntry = В { $keys } нет ничего нового, поэтому клиент заблокирован. В группе каждую запись получает только один читатель.
explain-waits-place =
    { $ahead ->
        [0] В очереди к `{ $key }` он первый.
       *[other]
            В очереди к `{ $key }` перед ним { $ahead } { $ahead ->
                [one] клиент
                [few] клиента
               *[many] клиентов
            }.
    }
explain-waits-noTimeout = Тайм-аута у него нет. Redis тем временем обслуживает других клиентов.
explain-waits-timeout = Он перестанет ждать через { $seconds } с. Redis тем временем обслуживает других клиентов.
explain-waits-didNotWait = Команда { $command } ничего не нашла и ждать не стала: внутри скрипта или EXEC блокировок не бывает.
explain-waits-afterTheEnd = Заблокированных клиентов Redis обслужит, только когда выполнит всё до конца.
explain-waits-first = Дольше всех элемента из `{ $key }` ждал `{ $client }`.
explain-waits-next = Следующим в очереди к `{ $key }` был `{ $client }`.
explain-waits-woke = Клиент `{ $client }` ждал на `{ $key }`, и Redis его разбудил.
explain-waits-took = Клиент `{ $client }` ждал на `{ $key }`, и Redis его разбудил: он забрал { explain-run }.
explain-waits-moved = Клиент `{ $client }` ждал на `{ $key }`, и Redis его разбудил: он перенёс `{ $text }` в `{ $to }`.
explain-waits-failed = Клиент `{ $client }` ждал на `{ $key }`, и Redis его разбудил: его команда завершилась ошибкой `{ $error }`.
explain-waits-moreWoken =
    Redis разбудил ещё { $count ->
        [1] одного клиента
        [one] { $count } клиента
       *[other] { $count } клиентов
    }.
explain-waits-stillBlocked =
    { $others ->
        [0] Для `{ $client }` ничего нового нет, и он по-прежнему заблокирован.
       *[other]
            Для `{ $client }` и ещё { $others } { $others ->
                [one] читателя
               *[other] читателей
            } ничего нового нет, и они по-прежнему заблокированы.
    }
explain-waits-noneLeft =
    { $count ->
        [1] Другому клиенту
        [one] Ещё { $count } клиенту
       *[other] Ещё { $count } клиентам
    } в очереди к `{ $key }` ничего не досталось.
explain-waits-timedOut = Тайм-аут истёк раньше, чем в { $keys } что-то появилось, и клиент ушёл из очереди ни с чем.
explain-waits-unblocked = Ожидание клиента `{ $client }` прервано, и он ничего не получил.
explain-transaction-ran =
    Redis выполнил { $count } { $count ->
        [one] команду
        [few] команды
       *[many] команд
    }, не пропуская других клиентов.
explain-transaction-inGeneral = Redis выполнил накопленные команды, не пропуская других клиентов.
explain-script-ran =
    Скрипт вызвал { $count } { $count ->
        [one] команду
        [few] команды
       *[many] команд
    } и выполнился атомарно: другие клиенты не могли ни вмешаться, ни подсмотреть.
explain-script-inGeneral = Скрипт выполняется атомарно: другие клиенты не могут ни вмешаться, ни подсмотреть.
explain-script-failed = Затем он завершился ошибкой. Redis ничего не откатывает, так что сделанные изменения остаются.
explain-andMore = И так далее.
explain-stepThrough = Пройти по шагам
explain-tooMuch = Изменений слишком много, чтобы перечислить все.
explain-noChange = Ни один ключ не изменился.
explain-remarks-filled = Сгенерированные значения по одному добавлены в хвост.
explain-remarks-counted = Redis хранит готовый счётчик записей, так что обходить их не нужно, сколько бы их ни было.
explain-remarks-multi = Теперь команды этого клиента только копятся в очереди. EXEC выполнит их все разом.
explain-remarks-exec = Теперь команды этого клиента больше не копятся в очереди.
explain-reasons-noKeyToDelete = Такого ключа не было, удалять нечего.
explain-reasons-noList = Такого списка нет. Отсутствующий ключ считается пустым списком.
explain-reasons-noListToPop = Ничего не извлечено. Отсутствующий ключ считается пустым списком, а эта команда, в отличие от BLPOP, не ждёт.
explain-reasons-noListToMove = Список-источник пуст, так что ни один ключ не изменился. BLMOVE стала бы ждать.
explain-reasons-noListToPushTo = Такого списка нет, а X означает «только если существует», поэтому ничего не добавлено.
explain-reasons-zeroCount = Ключ существует, но с таким count не запрошено ни одной записи.
explain-reasons-noSuchIndex = Список существует, но там нет элемента. Индексы идут от 0 в голове до -1 в хвосте, и диапазон задаётся в ту же сторону.
explain-reasons-noCollection = Такого ключа нет. Отсутствующий ключ считается пустым.
explain-reasons-noSuchMember = Ключ существует, но ничего подходящего в нём нет.
explain-reasons-alreadyMembers = Все эти элементы уже были в множестве, так что ничего не добавлено.
explain-reasons-scoresUnchanged = Веса не изменились: они уже были такими, или изменение запретила одна из опций.
explain-reasons-conditionNotMet = Условие о существовании полей не выполнилось, поэтому ничего не записано.
explain-reasons-noStream = Такого стрима нет.
explain-reasons-noStreamToAddTo = Такого стрима нет, а NOMKSTREAM запрещает его создавать.
explain-reasons-noGroup = У стрима нет такой группы, так что ничего не изменилось.
explain-reasons-noSuchEntry = Среди неудалённых записей нет ни одного из этих ID.
explain-reasons-noEntryInRange = В этом диапазоне нет записей.
explain-reasons-backwardRange = Этот диапазон кончается раньше, чем начинается. В XRANGE первым идёт меньший ID, а в XREVRANGE — больший.
explain-reasons-noNewEntry = После этого ID записей нет. С BLOCK клиент стал бы их ждать, но не внутри скрипта или EXEC.
explain-reasons-noUndeliveredEntry = Выдавать нечего: `>` запрашивает то, что идёт после курсора группы.
explain-reasons-noOwnPendingEntry = С явным ID потребитель получает свои неподтверждённые записи после этого ID, а таких нет. Для новых записей укажите `>`.
explain-reasons-notPending = Ни один из этих ID не ждал подтверждения в этой группе, так что ничего не изменилось.
explain-reasons-notClaimable = Забрать ничего не удалось: запись должна быть в стриме, ждать подтверждения и простаивать не меньше указанного времени.
explain-reasons-noneIdle = Забрать ничего не удалось: ни одна неподтверждённая запись, начиная с этого ID, не простаивала достаточно долго.
explain-run =
    { $value ->
        [same]
            { $count ->
                [1] `{ $text }`
                [one] { $count } копию `{ $text }`
                [few] { $count } копии `{ $text }`
               *[many] { $count } копий `{ $text }`
            }
       *[various]
            { $count ->
                [1] один элемент
                [one] { $count } элемент
                [few] { $count } элемента
               *[many] { $count } элементов
            }
    }
explain-end =
    { $end ->
        [head] головы
       *[tail] хвоста
    }
explain-end-accusative =
    { $end ->
        [head] голову
       *[tail] хвост
    }
explain-trimmed-all = В этот диапазон не попал ни один элемент `{ $key }`, так что не осталось ничего.
explain-trimmed-nothing = Весь список `{ $key }` лежит в этом диапазоне, так что ничего не отрезано.
explain-trimmed-oneEnd =
    Redis отрезал { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    } от { explain-end } `{ $key }`.
explain-trimmed-bothEnds =
    Redis отрезал { $head } { $head ->
        [one] элемент
        [few] элемента
       *[many] элементов
    } от головы и { $tail } от хвоста `{ $key }`.
explain-full =
    { $cause ->
        [entries]
            достиг лимита в { $limit } { $limit ->
                [one] запись
                [few] записи
               *[many] записей
            }
        [bytes] превысил бы лимит в { $limit } Б (по расчёту Redis вышло { $size } Б)
        [large] не вмещает значение в { $size } Б
       *[plain] — это plain-узел с одним огромным значением, и больше в нём ничего не бывает
    }
