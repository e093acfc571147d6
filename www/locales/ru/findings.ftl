findings-title = Анализ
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
findings-log-note = В логе MONITOR нет ответов, прежних данных и закрытий соединений. Потерянную задачу он показать не может, а эти числа относятся к серверу, который в начале был пуст.
findings-log-none = Ничего не найдено: нет признаков лишних обходов, опроса или данных, которые только растут.
findings-log-title = Возможно: { $title }
findings-log-counts = { $counts } Это верно, если до начала лога таких данных не было.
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
findings-scansAll-title = LREM обходит { $key } целиком
findings-scansAll-counts = При count 0 сравниваются все элементы, каким бы длинным ни был список. Вызовов с одним совпадением: { $foundOne } из { $calls }, с несколькими — ни одного. Всего сравнений: { $compared }.
findings-scansAll-remedy = При count 1 поиск остановится на первом совпадении с головы, а при -1 — на первом с хвоста.
findings-farEnd-title = LREM ищет в { $key } с дальнего конца
findings-farEnd-head-counts = Вызовов: { $calls }, сравнений с головы: { $compared }. С хвоста хватило бы { $fromOtherEnd }.
findings-farEnd-head-remedy = При count -1 поиск идёт с хвоста.
findings-farEnd-tail-counts = Вызовов: { $calls }, сравнений с хвоста: { $compared }. С головы хватило бы { $fromOtherEnd }.
findings-farEnd-tail-remedy = При count 1 поиск идёт с головы.
findings-rereads-title = LRANGE снова и снова читает { $key } целиком
findings-rereads-counts = Вызовов: { $calls }, возвращено элементов: { $read }. Не меньше { $repeated } из них уже возвращал предыдущий вызов.
findings-rereads-remedy = Запрашивайте только нужный диапазон. Длину даёт `LLEN`, а элемент находит `LPOS`.
findings-polling-title = Холостой опрос { $key }
findings-polling-list-counts = Извлечений впустую: { $empty } из { $pops }.
findings-polling-stream-counts = Чтений впустую: { $empty } из { $pops }.
findings-polling-list-remedy = `BLPOP`, `BRPOP` и `BLMOVE` вместо этого ждут следующего элемента.
findings-polling-stream-remedy = С `BLOCK` команда `XREADGROUP` вместо этого ждёт следующей записи.
findings-polling-script-remedy = Эти вызовы идут из скрипта, а он ждать не умеет. Ждать может блокирующая команда перед скриптом.
findings-grows-title = { $key } только растёт
findings-grows-counts = За { $time } добавлено элементов: { $added }, удалено: 0. Длина сейчас — { $length }, TTL не задан.
findings-grows-list-remedy = Если это очередь, её не разбирает ни один воркер. Если лог, его ограничит `LTRIM`.
findings-grows-stream-remedy = Чтение и `XACK` ничего не удаляют. Стрим ограничит `XADD` с `MAXLEN`.
findings-grows-pattern-counts = За { $time } создано ключей: { $added }. Ни один не удалён и не получил TTL.
findings-grows-pattern-remedy = Если они не нужны навсегда, удаляйте каждый после использования или задавайте TTL через `EXPIRE`.
findings-queues = Очереди
findings-queues-note = Скорости взяты за последние 10 секунд. Ожидание считается от добавления до извлечения, а p99 — это оценка.
findings-queues-meanNote = Скорости усреднены за время работы каждой очереди. Ожидание считается от добавления до извлечения, а p99 — это оценка.
findings-queue-in = Вход
findings-queue-out = Выход
findings-queue-depth = Длина
findings-queue-waitMean = Ожидание, ср.
findings-queue-waitP99 = Ожидание, p99
findings-queue-flow = { $total } · { $rate }/с
findings-queue-unknown = –
