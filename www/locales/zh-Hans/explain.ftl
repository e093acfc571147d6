explain-titles-own = { $command } 做了什么
explain-titles-other = { $client } 的 { $command } 做了什么
explain-titles-waitEnd = { $client } 为什么不再等待
explain-titles-expiry = 有一个键过期了
explain-cost-caption = 列表和 Stream 的开销：计数而非计时，对数刻度。
explain-cost-labels-nodesVisited = 次节点访问
explain-cost-labels-entriesScanned = 个条目被扫描
explain-cost-labels-bytesMoved = 字节被移动
explain-keys-renamed = `{ $from }` 改名成了 `{ $to }`，值本身没有复制。
explain-keys-copied = 把 `{ $from }` 的整个值复制到了 `{ $to }`。
explain-keys-stored = 向 `{ $key }` 写入了新值。
explain-keys-emptied = `{ $key }` 因此变空。Redis 不保留空列表，所以这个键消失了。
explain-keys-deleted =
    { $others ->
        [0] `{ $key }` 已删除。
       *[other] `{ $key }` 和另外 { $others } 个键已删除。
    }
explain-keys-expired = `{ $key }` 已过期，Redis 删除了它。
explain-keys-expiredAtOnce = 指定的过期时间已过，所以 `{ $key }` 现在不存在了。
explain-keys-expirySet = 设置了 `{ $key }` 的过期时间，到时 Redis 会删除它。
explain-keys-expiryCleared = `{ $key }` 不再有过期时间，因此不会过期。
explain-elements-founded = `{ $key }` 原本不存在，所以新建了一个列表，并放入{ explain-run }。
explain-elements-pushed = 向 `{ $key }` 的{ explain-end }推入了{ explain-run }。
explain-elements-popped = 从 `{ $key }` 的{ explain-end }弹出了{ explain-run }。
explain-elements-moved = 原子地把 `{ $text }` 从 `{ $from }` 移到了 `{ $to }`，任何客户端都不会看到它同时在两边，或两边都不在。
explain-elements-rotated = 把 `{ $text }` 从 `{ $key }` 弹出，又放回了{ explain-end }，整个过程是原子的。
explain-elements-inserted = `{ $text }` 现在位于索引 { $index }。
explain-elements-replaced = 索引 { $index } 处现在是 `{ $text }`。
explain-elements-removed = 删除了{ explain-run }。
explain-elements-sorted = 读取了整个 `{ $key }`，并对其中 { $count } 个元素的副本排序。
explain-walks-searched = 按值查找只能遍历，所以从{ explain-end }开始逐个比较了 { count-entries }。
explain-walks-noMatch = 没有找到匹配项。
explain-walks-hopped = 为了定位索引 { $index }，从较近的{ explain-end }出发，跳过了 { count-nodes }，没有读取它们的内容。
explain-walks-reached = 索引 { $index } 就在{ explain-end }节点里，不需要跳过任何节点。
explain-walks-inListpack = 这个列表只是一整块 listpack，Redis 要逐个条目遍历才能定位到索引。
explain-walks-read =
    { $count ->
        [1] 读取了索引 { $start } 处的条目。
       *[other] 从索引 { $start } 起读取了 { $count } 个条目。
    }
explain-nodes-hadRoom = 列表已有的块里还有空间，不需要新增。
explain-nodes-oneListpack = 小列表就是一块连续的字节，叫作 listpack。
explain-nodes-grew =
    { $cause ->
        [plain] 列表仅有的一个块将超过上限
        [entries] 列表仅有的一个块将超过 { $limit } 个条目
       *[other] 按 Redis 的估算，列表仅有的一个块将超过 { $limit } B
    }，于是转成了 quicklist，即由节点串成的链表。
explain-nodes-shrank = 只剩一个节点，且不超过上限的一半，所以列表变回了单个块，即 listpack。
explain-nodes-linkedAtEnd = { explain-end }节点{ explain-full }，所以新建了一个节点。
explain-nodes-linkedOften = { explain-end }节点有 { $count } 次空间不足，每次都新建了一个节点。
explain-nodes-linkedBeside = 该处的节点{ explain-full }，那一侧的相邻节点也放不下这个值，所以新建了一个节点。
explain-nodes-plain = { $size } B 的值比整个节点（{ $limit } B）还大，所以它独占一个 plain 节点。
explain-nodes-split = 该处的节点{ explain-full }，所以在插入位置分裂成两个，新值放进了其中一半。
explain-nodes-splitAroundPlain = 该处的节点分裂成两个，以便把它插在中间。
explain-nodes-merged =
    { $count ->
        [1] 随后，两个相邻节点加起来也不超过上限，于是合并成了一个。
       *[other] 随后，两个相邻节点加起来也不超过上限，于是合并成了一个（共 { $count } 次）。
    }
explain-nodes-notMerged = 附近的节点合起来都会超过上限，所以没有合并。
explain-nodes-dropped = 有 { $count } 个节点变空，已从链表中摘除。
explain-nodes-compressed = 中间的 { $count } 个节点被压缩，从 { $size } B 减到 { $stored } B。
explain-nodes-reopened = 为此解压了 { $count } 个压缩节点，之后又重新压缩。
explain-nodes-decompressed = 解压了 { $count } 个压缩节点，之后保持未压缩状态。
explain-waits-blocked-element = { $keys } 中没有可取的元素，所以客户端被阻塞。
explain-waits-blocked-member = { $keys } 中没有可取的成员，所以客户端被阻塞。
explain-waits-blocked-entry = { $keys } 中没有新条目，所以客户端被阻塞。不使用消费者组时，每个读取者都会收到每个条目。
explain-waits-blocked-groupEntry = { $keys } 中没有新条目，所以客户端被阻塞。在消费者组内，每个条目只交给一个读取者。
explain-waits-place =
    { $ahead ->
        [0] 它排在 `{ $key }` 等待队列的第一位。
       *[other] 在 `{ $key }` 的等待队列中，它前面还有 { $ahead } 个客户端。
    }
explain-waits-noTimeout = 它会一直等下去。等待期间，Redis 照常服务其他客户端。
explain-waits-timeout = 它会在 { $seconds } 秒后超时。等待期间，Redis 照常服务其他客户端。
explain-waits-didNotWait = { $command } 什么也没取到，也没有等待：脚本和 EXEC 里不会发生阻塞。
explain-waits-afterTheEnd = 脚本或事务结束后，才会轮到被阻塞的客户端。
explain-waits-first = `{ $client }` 在 `{ $key }` 上等得最久。
explain-waits-next = `{ $key }` 的等待队列中，下一位是 `{ $client }`。
explain-waits-woke = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`。
explain-waits-took = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，它取走了{ explain-run }。
explain-waits-moved = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，它把 `{ $text }` 移到了 `{ $to }`。
explain-waits-failed = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，但它的命令报错：`{ $error }`。
explain-waits-moreWoken = 还有 { $count } 个客户端被唤醒。
explain-waits-stillBlocked =
    { $others ->
        [0] `{ $client }` 没有新条目可读，所以仍在阻塞。
       *[other] `{ $client }` 和另外 { $others } 个读取者没有新条目可读，所以仍在阻塞。
    }
explain-waits-noneLeft = 在 `{ $key }` 上排队的另外 { $count } 个客户端什么也没分到。
explain-waits-timedOut = 直到超时，{ $keys } 中都没有可取的数据，所以客户端结束等待，什么也没取到。
explain-waits-unblocked = `{ $client }` 被迫停止等待，什么也没拿到。
explain-transaction-ran = 连续执行了 { $count } 条命令，其间不会穿插其他客户端的命令。
explain-transaction-inGeneral = 连续执行了已入队的命令，其间不会穿插其他客户端的命令。
explain-script-ran = 脚本调用了 { $count } 条命令，整体原子执行：其间其他客户端无法读写。
explain-script-inGeneral = 脚本是原子执行的：其间其他客户端无法读写。
explain-script-failed = 随后脚本出错了。Redis 不会回滚，已做的修改会保留。
explain-andMore = 其余从略。
explain-stepThrough = 单步查看
explain-tooMuch = 改动太多，无法全部列出。
explain-noChange = 没有修改任何键。
explain-remarks-filled = 把自动生成的值逐个推入了尾部。
explain-remarks-counted = 条目增减时 Redis 会随时更新计数，所以无论有多少条目都不必遍历。
explain-remarks-multi = 从现在起，这个客户端的命令只入队不执行。EXEC 会一次性执行它们。
explain-remarks-exec = 从现在起，这个客户端的命令不再入队。
explain-reasons-noKeyToDelete = 没有这个键，无需删除。
explain-reasons-noList = 没有这个列表。不存在的键视为空列表。
explain-reasons-noListToPop = 什么也没取到。不存在的键视为空列表，而这条命令不会等待；BLPOP 才会。
explain-reasons-noListToMove = 源列表没有可移动的元素，所以两个键都没变。BLMOVE 会等待。
explain-reasons-noListToPushTo = 没有这个列表，而 X 表示“仅当存在时”，所以没有推入任何元素。
explain-reasons-zeroCount = 键存在，但 count 要求取 0 个条目。
explain-reasons-noSuchIndex = 列表存在，但那个位置没有元素。索引从头部的 0 排到尾部的 -1，范围也按这个方向。
explain-reasons-noCollection = 没有这个键。不存在的键按空键处理。
explain-reasons-noSuchMember = 键存在，但其中没有匹配的内容。
explain-reasons-alreadyMembers = 这些成员都已在集合中，所以没有新增。
explain-reasons-scoresUnchanged = 分数都没有变：成员本来就是这个分数，或者被选项排除了。
explain-reasons-conditionNotMet = 关于字段是否存在的条件不成立，所以什么也没设置。
explain-reasons-noStream = 没有这个 Stream。
explain-reasons-noStreamToAddTo = 没有这个 Stream，而 NOMKSTREAM 不允许新建。
explain-reasons-noGroup = 这个 Stream 没有该消费者组，所以没有任何变化。
explain-reasons-noSuchEntry = 这些 ID 对应的条目不存在或已删除。
explain-reasons-noEntryInRange = 这个范围内没有条目。
explain-reasons-backwardRange = 这个范围的终点在起点之前。XRANGE 先写较小的 ID，XREVRANGE 先写较大的。
explain-reasons-noNewEntry = 这个 ID 之后没有条目。加上 BLOCK，客户端会等待新条目，但在脚本或 EXEC 里不会。
explain-reasons-noUndeliveredEntry = 没有可投递的条目：`>` 要的是组游标之后的条目。
explain-reasons-noOwnPendingEntry = 指定 ID 表示读取该消费者自己在此之后的待确认条目，但这样的条目一个也没有。要读取新条目，请用 `>`。
explain-reasons-notPending = 这些 ID 在该组中都不是待确认状态，所以没有任何变化。
explain-reasons-notClaimable = 没有认领到条目：条目必须仍在 Stream 中、处于待确认状态，并且空闲时间不短于给定值。
explain-reasons-noneIdle = 没有认领到条目：从该 ID 起的待确认条目，空闲时间都不够长。
explain-run =
    { $value ->
        [same]
            { $count ->
                [1] 元素 `{ $text }`
               *[other] { " " }{ $count } 个 `{ $text }`
            }
       *[various]
            { $count ->
                [1] 一个元素
               *[other] { " " }{ $count } 个元素
            }
    }
explain-end =
    { $end ->
        [head] 头部
       *[tail] 尾部
    }
explain-trimmed-all = `{ $key }` 没有元素落在这个范围内，所以一个也没保留。
explain-trimmed-nothing = `{ $key }` 的元素全在这个范围内，所以没有剪掉任何元素。
explain-trimmed-oneEnd = 从 `{ $key }` 的{ explain-end }剪掉了 { $count } 个元素。
explain-trimmed-bothEnds = 从 `{ $key }` 的头部剪掉了 { $head } 个元素，从尾部剪掉了 { $tail } 个。
explain-full =
    { $cause ->
        [entries] 已达到 { $limit } 个条目的上限
        [bytes] 将超过 { $limit } B 的上限（Redis 估计为 { $size } B）
        [large] 放不下 { $size } B 的值
       *[plain] 是 plain 节点，只存放一个超大的值
    }
