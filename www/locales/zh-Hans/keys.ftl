keys-count =
    { $count } 个{ $kind ->
        [list] 列表
        [stream] { " " }Stream
        [hash] 哈希
        [set] 集合
        [zset] 有序集合
       *[string] 字符串
    }
keys-showingLatest = 显示最近写入的 { $key }
keys-showing = 显示 { $key }
keys-noneLeft = 已全部消失
keys-all = 全部
keys-allLabel = { $pattern } 的所有键
keys-list = 列出
keys-close = 关闭
keys-payload = JSON
keys-payloadNote = 打开时的内容，已格式化
