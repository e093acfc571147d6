channel-label = { channel-kind } { $name }
channel-facts =
    { $count ->
        [0] нет подписчиков
        [one] { $count } подписчик
        [few] { $count } подписчика
       *[many] { $count } подписчиков
    } · ничего не хранит
channel-listening = слушает
channel-got = получил
channel-nobody = никто не получил
channel-moreSubscribers = и ещё { $count }
channel-moreChannels =
    ещё { $count } { $count ->
        [one] канал или шаблон
        [few] канала или шаблона
       *[many] каналов и шаблонов
    }
channel-explain-subscribed =
    { $kind ->
        [pattern] Теперь клиент получает все сообщения каналов, подходящих под `{ $name }`, но не прежние.
       *[other] Теперь клиент получает все сообщения, отправленные в { channel-kind } `{ $name }`, но не прежние.
    }
channel-explain-publishElsewhere = Чтобы увидеть доставку, опубликуйте сообщение из другого клиента.
channel-explain-unsubscribed = Клиент больше не слушает { channel-kind } `{ $name }`.
channel-explain-unheard = Канал `{ $name }` никто не слушал, и сообщение пропало. Для будущих подписчиков Redis ничего не хранит.
channel-explain-published =
    Сообщение в `{ $name }` разошлось по { $count } { $count ->
        [one] подписке
       *[other] подпискам
    }, и копии Redis не оставил.
channel-explain-matched = Имя канала подошло под { $patterns }.
channel-explain-monitoring = Теперь клиент узнаёт о командах, которые выполняет сервер, кто бы их ни отправил.
channel-kind =
    { $kind ->
        [pattern] шаблон
        [shard] шардированный канал
       *[channel] канал
    }
