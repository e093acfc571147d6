findings-title = Наблюдения
findings-source = Подсчитано по тому, что отправляли клиенты.
findings-sourceRewound = Подсчитано до показанного момента.
findings-none = Ничего не найдено: нет признаков потерянных задач, лишних обходов, опроса или данных, которые только растут.
findings-show = Показать
findings-showLabel = Показать: { $title }
findings-more = И ещё { $count }.
findings-inDatabase = { $key } в базе { $database }
findings-unsearched =
    { $count ->
        [1] Одно соединение закрылось
        [one] { $count } соединение закрылось
        [few] { $count } соединения закрылись
       *[many] { $count } соединений закрылись
    } после извлечения элемента, когда данных было слишком много, чтобы искать его копию.
findings-log-note = В журнале MONITOR нет ответов, прежних данных и закрытий соединений. Потерянную задачу он показать не может, а эти числа относятся к серверу, который в начале был пуст.
findings-log-none = Ничего не найдено: нет признаков лишних обходов, опроса или данных, которые только растут.
findings-log-title = Возможно: { $title }
findings-log-counts = { $counts } Это верно, если до начала журнала таких данных не было.
findings-closed-title =
    { $connections ->
        [1] Соединение закрылось
        [one] { $connections } соединение закрылось
        [few] { $connections } соединения закрылись
       *[many] { $connections } соединений закрылись
    }, взяв задачу
findings-closed-counts =
    { $count ->
        [1] Клиент `{ $client }` извлёк `{ $element }` из { $key }
       *[other]
            Клиент `{ $client }` извлёк из { $key } { $count } { $count ->
                [one] элемент
                [few] элемента
               *[many] элементов
            }, последним — `{ $element }`,
    } и через { $time } закрыл соединение, ничего больше не записав и не взяв. Ни в одном ключе этого элемента тогда не было.
findings-closed-remedy = Если работа не была закончена, задача потеряна. `BLMOVE` хранит копию во втором списке, пока её не удалит `LREM`.
findings-scansAll-title = LREM обходит весь { $key }
findings-scansAll-counts =
    При count 0 сравниваются все элементы, каким бы длинным ни был список. Одно совпадение нашли { $foundOne } из { $calls } { $calls ->
        [one] вызова
       *[other] вызовов
    }, больше не нашёл ни один, а всего сравнений было { $compared }.
findings-scansAll-remedy = При count 1 поиск остановится на первом совпадении с головы, а при -1 — на первом с хвоста.
findings-farEnd-title = LREM ищет в { $key } с дальнего конца
findings-farEnd-head-counts = Вызовов: { $calls }, сравнений с головы: { $compared }. С хвоста хватило бы { $fromOtherEnd }.
findings-farEnd-head-remedy = При count -1 поиск идёт с хвоста.
findings-farEnd-tail-counts = Вызовов: { $calls }, сравнений с хвоста: { $compared }. С головы хватило бы { $fromOtherEnd }.
findings-farEnd-tail-remedy = При count 1 поиск идёт с головы.
findings-rereads-title = LRANGE снова и снова читает весь { $key }
findings-rereads-counts = Вызовов: { $calls }, возвращено элементов: { $read }. Не меньше { $repeated } из них уже возвращал предыдущий вызов.
findings-rereads-remedy = Запрашивайте только нужный диапазон. Длину даёт `LLEN`, а элемент находит `LPOS`.
findings-polling-title = Опрос { $key }
findings-polling-list-counts =
    Впустую прошли { $empty } из { $pops } { $pops ->
        [one] извлечения
       *[other] извлечений
    }.
findings-polling-stream-counts =
    Впустую прошли { $empty } из { $pops } { $pops ->
        [one] чтения
       *[other] чтений
    }.
findings-polling-list-remedy = `BLPOP`, `BRPOP` и `BLMOVE` вместо этого ждут следующего элемента.
findings-polling-stream-remedy = С `BLOCK` команда `XREADGROUP` вместо этого ждёт следующей записи.
findings-polling-script-remedy = Они выполняются в скрипте, а он ждать не умеет. Ждать могла бы блокирующая команда перед скриптом.
findings-grows-title = { $key } только растёт
findings-grows-counts = За { $time } добавлено { $added }, не удалено ничего. Сейчас в нём { $length }, и срока жизни у него нет.
findings-grows-list-remedy = Если это очередь, её не разбирает ни один воркер. Если журнал, его ограничит `LTRIM`.
findings-grows-stream-remedy = Чтение и `XACK` ничего не удаляют. Поток ограничит `XADD` с `MAXLEN`.
findings-grows-pattern-counts = За { $time } создано ключей: { $added }. Ни один не удалён и не получил срока жизни.
findings-grows-pattern-remedy = Если они не должны оставаться, удаляйте каждый после использования или задавайте срок жизни через `EXPIRE`.
findings-queues = Очереди
findings-queues-note = Скорости взяты за последние 10 секунд. Ожидание считается от добавления до извлечения, а p99 — это оценка.
findings-queues-meanNote = Скорости усреднены за время работы каждой очереди. Ожидание считается от добавления до извлечения, а p99 — это оценка.
findings-queue-in = Вход
findings-queue-out = Выход
findings-queue-depth = Длина
findings-queue-waitMean = Ожидание
findings-queue-waitP99 = Ожидание, p99
findings-queue-flow = { $total } · { $rate }/с
findings-queue-unknown = –
