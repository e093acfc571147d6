entries-founded = `{ $key }` 原本不存在，所以新建了一个 Stream。
entries-added = 在 `{ $key }` 末尾追加了条目 `{ $id }`。新 ID 必须大于 Stream 的最后一个 ID。
entries-newNode =
    { $cause ->
        [bytes] 加上它，最后一个节点会达到 { $limit } B 的上限，所以这个条目放进了新节点。
       *[other] 最后一个节点已达到 { $limit } 个条目的上限，所以这个条目放进了新节点。
    }
entries-deleted =
    { $nodes ->
        [0] 把 { entries-named }标记为已删除。要等节点内的条目全部删除，字节才会释放。
       *[other] 删除了 { entries-named }。有 { count-nodes }的条目因此全部删完，内存随之释放。
    }
entries-trimmed =
    { $count ->
        [0] 没有修剪任何条目。
       *[other]
            修剪了最旧的 { $count } 个条目，{ $nodes ->
                [0] 但只是做了标记：没有能整个丢弃的节点
               *[other] 并释放了 { count-nodes }
            }。
    }
entries-roughTrim = 使用 `~` 时只丢弃整个节点，并且到 LIMIT 为止，所以剩下的可能比要求的多。
entries-lastIdSet = 从现在起，新条目的 ID 必须大于 `{ $id }`。已有条目没有变化。
entries-read = 从 `{ $key }` 读取了 { count-entries }。读取不会删除任何内容，任何客户端都能再读到它们。
entries-groupCreated = 消费者组 `{ $group }` 的游标位于 `{ $cursor }`。此后的每个条目只会交给组内的一个消费者。
entries-groupDestroyed = 消费者组 `{ $group }` 已删除，它的消费者和待确认记录也一并删除。条目仍然保留。
entries-cursorSet = `{ $group }` 的游标现在位于 `{ $cursor }`，其后的条目都算新条目。
entries-consumerCreated = `{ $consumer }` 加入了消费者组 `{ $group }`。
entries-consumerRemoved =
    { $entries ->
        [0] `{ $consumer }` 离开了消费者组 `{ $group }`。
       *[other] `{ $consumer }` 离开了消费者组 `{ $group }`，它待确认的 { count-entries }不再被跟踪。
    }
entries-delivered = 消费者组 `{ $group }` 把 { entries-named }交给了 `{ $consumer }`，并推进了游标。
entries-pending = 在 XACK 之前都处于待确认状态，所以即使消费者崩溃，别的消费者也能认领。
entries-noAck = 使用 NOACK 时不会写入待确认列表，消费者崩溃了也无人察觉。
entries-redelivered = `{ $consumer }` 重新读取了自己待确认的 { entries-named }。这算作又一次投递，但不移动游标。
entries-pendingListed = 待确认条目是已投递但尚未确认的条目。查看它们不会带来任何变化。
entries-pendingDeleted = 有 { $count } 个待确认条目已不在 Stream 中，所以回复里只有 ID。
entries-acknowledged = { entries-named }在 `{ $group }` 中不再是待确认状态。确认不会从 Stream 中删除任何内容。
entries-forgotten = { entries-named }此前已从 Stream 中删除，所以只是移出了待确认列表。
entries-stoppedLooking = 检查了 { $count } 个待确认条目（COUNT 的十倍）后停止。后面可能还有空闲的条目，请从 `{ $next }` 起再调用一次。
entries-wokeAndRead = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，它读到了 `{ $id }`，该条目仍留在 Stream 中。
entries-wokeAndGot = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，它所在的组把 { entries-named }交给了 `{ $consumer }`。
entries-named =
    { $count ->
        [1] { $ids } 这个条目
        [2] { $ids } 这两个条目
       *[other] { $ids } 共 { $count } 个条目
    }
entries-claimed = `{ $consumer }` 认领了 { entries-named }，现在由它负责确认。
entries-claimedFrom = `{ $consumer }` 从 `{ $from }` 那里认领了 { entries-named }，现在由它负责确认。
