channel-label = { channel-kind } { $name }
channel-facts =
    { $count ->
        [0] 没有订阅者
       *[other] { $count } 个订阅者
    } · 不存储消息
channel-listening = 订阅中
channel-got = 收到
channel-nobody = 无人收到
channel-moreSubscribers = 还有 { $count } 个
channel-moreChannels = 还有 { $count } 个频道或模式
channel-explain-subscribed =
    { $kind ->
        [pattern] 从现在起，这个客户端会收到频道名匹配 `{ $name }` 的所有消息，但收不到之前的。
       *[other] 从现在起，这个客户端会收到{ channel-kind } `{ $name }` 上的所有消息，但收不到之前的。
    }
channel-explain-publishElsewhere = 想看到消息送达，请用另一个客户端发布。
channel-explain-unsubscribed = 这个客户端不再订阅{ channel-kind } `{ $name }`。
channel-explain-unheard = 没有人订阅 `{ $name }`，所以消息丢失了。Redis 不会为后来的订阅者保留消息。
channel-explain-published = `{ $name }` 上的消息按订阅发出了 { $count } 份，Redis 没有保留副本。
channel-explain-matched = 频道名匹配了 { $patterns }。
channel-explain-monitoring = 从现在起，服务器执行的命令无论由谁发出，都会通知这个客户端。
channel-kind =
    { $kind ->
        [pattern] 模式
        [shard] 分片频道
       *[channel] 频道
    }
