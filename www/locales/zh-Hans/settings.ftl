settings-label = 设置
settings-nodeSize-label = 节点大小
settings-compression-label = 压缩
settings-heading = { $label }（{ $parameter }）
settings-current = { $label }：{ $value }
settings-defaultChoice = { $choice }（Redis 默认值）
settings-notDefault = 非 Redis 默认值
settings-offer-text = Redis 不会改动已有的列表。
settings-offer-replay = 按此配置重放历史
settings-offer-impossible = 历史的开头已被丢弃，无法重放。
settings-offer-dismissLabel = 保持列表不变
settings-kilobytes = { $count } KB
settings-compression-current =
    { $depth ->
        [0] 关闭
       *[other] 深度 { $depth }
    }
settings-compression-choice =
    { $nodes ->
        [0] 关闭
       *[other] 两端各留 { count-nodes }，其余压缩
    }
