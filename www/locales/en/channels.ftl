### Pub/sub, in the diagram and in the explanations. $kind is channel, pattern or shard.

channel-label = { channel-kind } { $name }
channel-facts =
    { $count ->
        [0] no subscribers
        [one] { $count } subscriber
       *[other] { $count } subscribers
    } · stores nothing
channel-listening = listening
channel-got = got
channel-nobody = nobody heard
channel-moreSubscribers = and { $count } more
channel-moreChannels =
    { $count } more { $count ->
        [one] channel or pattern
       *[other] channels and patterns
    }
channel-explain-subscribed =
    { $kind ->
        [pattern] From now on, this client gets every message whose channel matches `{ $name }`, but no earlier one.
       *[other] From now on, this client gets every message on the { channel-kind } `{ $name }`, but no earlier one.
    }
channel-explain-publishElsewhere = To see one arrive, publish it from another client.
channel-explain-unsubscribed = This client no longer listens to the { channel-kind } `{ $name }`.
channel-explain-unheard = Nobody was listening to `{ $name }`, so the message is lost. Redis keeps none for a later subscriber.
channel-explain-published =
    The message on `{ $name }` went out to { $count } { $count ->
        [one] subscription
       *[other] subscriptions
    }, and Redis kept no copy.
channel-explain-matched = The channel’s name matched { $patterns }.
channel-explain-monitoring = From now on, this client is told of the commands that the server runs, whoever sends them.
channel-kind =
    { $kind ->
        [pattern] pattern
        [shard] shard channel
       *[channel] channel
    }
