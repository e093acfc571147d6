bytes-title =
    { $nodes ->
        [1] 节点内部
       *[other] 节点 { $node } 内部
    }
bytes-gone = 这里现在没有节点
bytes-previous = 上一个节点
bytes-next = 下一个节点
bytes-close = 收起
bytes-held = 以 LZF 格式存储：
bytes-unpacked = 解压后为：
bytes-parts-header = 头信息
bytes-parts-terminator = 结尾
bytes-parts-bare = 元素本身
bytes-parts-intsetHeader = 头信息
bytes-showRest =
    { $side ->
        [earlier] 前面
       *[later] 后面
    }还有 { $count } 字节
bytes-size = { $size } 字节
bytes-content =
    { $form ->
        [plain] 一个未打包的元素
       *[packed] 一个 listpack
    }：{ bytes-size }
bytes-facts = { bytes-content }，真实服务器也这样存储
bytes-factsCompressed = { bytes-content }，压缩后为 { $stored } 字节
bytes-field-total = 共 { $amount } B
bytes-field-width = 每个 { $amount } B
bytes-field-many = 很多
bytes-field-backlen = 回退
bytes-field-terminator = 结束
bytes-form =
    { $form ->
        [int7] 7 位整数
        [int13] 13 位整数
        [int16] 16 位整数
        [int24] 24 位整数
        [int32] 32 位整数
        [int64] 64 位整数
        [str6] 短字符串
        [str12] 中等长度字符串
       *[str32] 长字符串
    }
bytes-run-total = 总大小 { $amount }
bytes-run-count = 数量 { $amount }
bytes-run-width = 宽度 { $amount }
bytes-run-length = 长度 { $amount }
bytes-run-backlen = backlen { $amount }
bytes-run-integer = 值 { $value }
bytes-run-terminator = 结束符
bytes-tag =
    { $form ->
        [int7] 第一位
        [int13] 前三位
        [str6] 前两位
        [str12] 前四位
       *[other] 第一个字节
    }表示“{ bytes-form }”
bytes-about-text = { bytes-tag }，接下来的位给出长度：{ bytes-size }。
bytes-about-shortInteger = { bytes-tag }，其余的位存放整数 { $value }。
bytes-about-longInteger = { bytes-tag }，接下来的 { bytes-size }（小端序）存放整数 { $value }。
bytes-about-saving = 如果存成文本，要占 { bytes-size }，而不是 { $stored } 字节。
bytes-about-backlen = backlen 为 { $amount }，从尾部扫描时靠它跳回这个条目的开头。
bytes-about-longBacklen = 它的每个字节存 7 位，最高位为 1 表示“左边还有”。
bytes-about-header =
    前 4 个字节是 listpack 的大小：{ $size }；后 2 个字节是条目数：{ $count ->
        [65535] 这里表示“太多了，只能遍历统计”
       *[other] { $count }
    }。两者都是小端序（低位字节在前）。
bytes-about-intsetHeader = 前 4 个字节是每个整数的宽度：{ bytes-size }；后 4 个字节是整数的个数：{ $count }。两者都是小端序（低位字节在前）。
bytes-about-intsetInteger = 这 { bytes-size }（小端序）存放整数 { $value }。整数按大小排列，所以 Redis 可以二分查找。
bytes-about-terminator = 每个 listpack 都以全为 1 的字节结尾。任何条目都不会以它开头，所以扫描到这里就知道该停了。
bytes-about-bare = 这个元素太大，放不进 listpack，所以节点里只有它的字节：没有头信息、编码和 backlen。
