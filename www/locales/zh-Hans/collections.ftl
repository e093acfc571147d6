collection-converted =
    { $cause ->
        [tooMany] 超过 { $limit } 个
        [tooLong] 长度超过 { $limit } B
        [notAnInteger] 不是整数
        [sorted] SORT 需要
       *[popped] 剩余成员很少
    }：转为 { collection-anEncoding }
collection-read = 已读取，仍保留
collection-jump = 按名称定位
collection-noSuchName = 这里没有这个名称。
collection-summary = 一个有 { count-members }的{ collection-type }，以 { collection-anEncoding } 存储。
collection-bytes-meanings-field = 字段名。下一个条目是它的值。
collection-bytes-meanings-value = 前一个字段的值。
collection-bytes-meanings-score = 前一个成员的分数。
collection-type =
    { $kind ->
        [hash] 哈希
        [set] 集合
       *[zset] 有序集合
    }
collection-anEncoding = { $encoding }
count-members =
    { $count } 个{ $kind ->
        [hash] 字段
       *[other] 成员
    }
collection-facts =
    { collection-type }，{ count-members } · { $accuracy ->
        [exact] { $size }
       *[estimate] { $size }（估算）
    }
collection-order =
    { $kind ->
        [zset] 分数从低到高
       *[other] 顺序不固定
    }
collection-rows = 第 { $first } 到 { $last } 行：{ $rows }。
collection-allRows = 各行：{ $rows }。
collection-bytes-title = { $encoding } 内部
collection-bytes-facts = { $size } 字节，真实服务器也这样存储
collection-bytes-name =
    { $role ->
        [field] 字段
        [value] 值
        [score] 分数
       *[member] 成员
    } { $literal }
