members-created = `{ $key }` 原本不存在，所以新建了一个{ collection-type }。
members-emptied = `{ $key }` 因此变空，所以这个键消失了。
members-added = 向 `{ $key }` 添加了{ members-named }。
members-removed = 从 `{ $key }` 删除了{ members-named }。
members-changed =
    { $count ->
        [1] 更新了 `{ $key }` 中{ members-named } 的
       *[other] 更新了 `{ $key }` 中{ members-named }的
    }{ $kind ->
        [hash] 值
       *[other] 分数
    }。
members-woken = Redis 唤醒了阻塞在 `{ $key }` 上的 `{ $client }`，它取走了 { $count } 个成员。
members-tradeOff = 数据量大时这样查找更快，但更占内存。
members-staysLarge = 与列表不同，它变小后不会再转换回去。
members-lookedUp =
    { $asked ->
        [1]
            在 `{ $key }` 中查找了这一项，{ $found ->
                [0] 没有找到
               *[other] 找到了
            }。
       *[other] 在 `{ $key }` 中查找了 { $asked } 项，找到 { $found } 项。
    }
members-lookups-intset = intset 是有序的，所以 Redis 用二分查找。
members-lookups-listpack = listpack 没有索引，所以 Redis 从头逐个查找。
members-lookups-hashtable = 无论数据有多少，哈希表都能直接定位。
members-lookups-skiplist = 跳表之外还有一张哈希表，能直接定位每个成员。
members-read = 从 `{ $key }` 读取了 { $count } 项。
members-readNothing = `{ $key }` 的这一部分没有内容。
members-rangeCounted = `{ $key }` 在这个范围内有 { $count } 个成员。
members-picked = 从 `{ $key }` 中随机选取，结果不固定。
members-combined =
    计算了 { $count } 个键的{ $combination ->
        [union] 并集
        [intersection] 交集
       *[difference] 差集
    }。
members-named =
    { $count ->
        [1]
            { $kind ->
                [hash] 字段
               *[other] 成员
            } `{ $text }`
       *[other] { " " }{ count-members }
    }
members-ranked-new = 它的分数是 { $score }，排名为 { $rank }（分数最低的为 0）。
members-ranked-same = 分数变为 { $score }，排名仍是 { $rank }。
members-ranked-moved = 分数变为 { $score }，排名从 { $before } 变成 { $rank }。
members-poppedOne =
    弹出了 `{ $text }`，它在 `{ $key }` 中分数{ $end ->
        [head] 最低
       *[tail] 最高
    }。
members-popped =
    从 `{ $key }` 弹出了 { $count } 个成员，分数{ $end ->
        [head] 低
       *[tail] 高
    }的在前。
members-converted-tooMany =
    采用 { $from ->
        [intset] intset
       *[other] listpack
    } 编码的{ collection-type }最多容纳 { count-members }，而这条命令要放入更多，所以 `{ $key }` 转成了 { collection-anEncoding }。
members-converted-tooLong = 采用 listpack 编码的{ collection-type }不能存放超过 { $limit } B 的字符串，而这个字符串有 { $size } B，所以 `{ $key }` 转成了 { collection-anEncoding }。
members-converted-notAnInteger = intset 只能存放整数，所以 `{ $key }` 转成了 { collection-anEncoding }。
members-converted-sorted = SORT 只能读取 skiplist 编码的有序集合，所以 `{ $key }` 转成了 { collection-anEncoding }。
members-converted-popped = SPOP 之后只剩少数成员时，Redis 会用它们新建一个集合，所以 `{ $key }` 转成了 { collection-anEncoding }。
