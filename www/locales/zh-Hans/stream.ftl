stream-facts = { count-entries } · { count-nodes } · { $size } B（估算）
stream-brief = Stream，{ $count } 条
stream-jump = 跳到 ID
stream-noSuchId = 请输入形如 5-0 的 ID，且不小于最旧的 ID。
stream-empty = 空
stream-oldest =
    { $count ->
        [0] 最旧
       *[other] ‹ 较旧的 { $count } 条
    }
stream-newest =
    { $count ->
        [0] 最新
       *[other] 较新的 { $count } 条 ›
    }
stream-group = 消费者组 { $name }
stream-groupFacts = { stream-lag } · { $count } 条待确认
stream-groupTitle = { $cursor } 及之前的条目都已投递给 { $name }。lag 是尚未投递给它的条目数。
stream-standing-unread = 未读
stream-standing-pending = 待确认
stream-standing-done = 已完成或已跳过
stream-pendingCount = { $count } 条待确认
stream-pendingTitle = { $id }：已投递 { $count } 次，尚未确认
stream-acknowledged = ✓ 已确认
stream-otherGroups = 另外 { $count } 个组 ›
stream-otherConsumers = 另外 { $count } 个消费者 ›
stream-notes-newNode = 放不下，新建节点
stream-notes-read = 读取了 { count-entries }，仍然保留
stream-notes-deleted = 标记为已删除：字节仍在
stream-notes-nodeDropped = 节点的最后一个条目被删，节点随之释放
stream-notes-trimmed =
    修剪了最旧的 { $count } 个条目{ $nodes ->
        [0] ：字节仍在
       *[other] ，释放了 { count-nodes }
    }
stream-summary-stream = 一个 Stream，共 { count-entries }，分布在 { count-nodes }中。
stream-summary-contents = 当前显示（从旧到新）：{ $entries }。
stream-summary-deleted = { $id } 已删除
stream-summary-pages = 按 Page Down 查看其他消费者，按 Page Up 查看其他组。
stream-lag =
    { $lag ->
        [-1] lag 未知
       *[other] lag { $lag }
    }
stream-deleted = 已删除
stream-idle = 空闲 { $time }
stream-summary-group = 消费者组 { $name } 已读到 { $cursor }，{ $facts }。
stream-summary-consumer = { $name } 有 { $count } 条待确认
stream-items = { $count } 项
stream-item-liveCount = 有效条目数
stream-item-liveCount-meaning = 节点中未删除的条目数。
stream-item-deletedCount = 已删条目数
stream-item-deletedCount-meaning = 仅被标记为已删除的条目数。它们的字节要等整个节点释放时才消失。
stream-item-fieldCount = 字段数
stream-item-fieldCount-meaning = 后面跟着多少个字段名。
stream-item-field = 字段
stream-item-field-meaning = 一个字段名。第一个条目的字段名只存一次，字段名相同的条目会省略它们。
stream-item-headerEnd = 头信息结束
stream-item-headerEnd-meaning = 节点的头信息以 0 结束，这样从最新条目往回扫描时知道在哪里停下。
stream-item-flags = 标志
stream-deletedFlags = 标志：已删除
stream-item-flags-meaning = 一个条目从这里开始。1 表示已删除，2 表示字段名与节点头信息中的相同，3 表示两者都是。
stream-item-millisDelta = 毫秒 { $distance }
stream-item-millisDelta-meaning = ID 的前半部分，存的是与节点第一个条目 ID 的差值。
stream-item-sequenceDelta = 序号 { $distance }
stream-item-sequenceDelta-meaning = ID 的后半部分，存的是与节点第一个条目 ID 的差值。
stream-item-value = 值
stream-item-value-meaning = 一个字段的值。
stream-item-itemCount = 项数
stream-item-itemCount-meaning = 这个条目前面各部分的项数，XREVRANGE 靠它往回跳过这个条目。
