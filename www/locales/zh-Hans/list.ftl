list-facts = { count-entries } · { count-nodes } · { $size } B
list-summary = 一个 { $encoding }，共 { count-entries }，分布在 { count-nodes }中。
list-contents = 从头到尾：{ $values }。
list-jump = 跳到索引
list-noSuchIndex = 请输入 0 到 { $last } 的索引，或负数索引（-1 是尾部）。
list-nodeByCount = { $count }/{ $limit } · { $size } B
list-nodeBySize = { $size }/{ $limit } B
list-plainNode = plain · { $size } B
list-compressedNode =
    { $form ->
        [plain] plain · { $size } → { $stored } B LZF
       *[packed] { $size } → { $stored } B LZF
    }
list-split = 由一个节点分裂而来
list-splitAndMerged = 分裂后又与相邻节点合并
list-merged = 合并为一个
list-compressed = 从 { $size } B 压缩到 { $stored } B
list-decompressed = 已解压
list-reopened = 临时解压，又重新压缩
list-trimmed =
    { $head ->
        [0] 从尾部剪掉 { $tail } 个
       *[other]
            { $tail ->
                [0] 从头部剪掉 { $head } 个
               *[other] 从头部剪掉 { $head } 个，从尾部剪掉 { $tail } 个
            }
    }
list-linked =
    { $cause ->
        [large] plain 节点：太大，无法打包
       *[other] 放不下，新建节点
    }
list-converted =
    { $to ->
        [listpack] 又变小了：转回 listpack
       *[quicklist]
            { $cause ->
                [entries] 超过 { $limit } 个条目：转为 quicklist
                [bytes] 超过 { $limit } B：转为 quicklist
                [large] 太大，无法打包：转为 quicklist
                [plain] 紧邻 plain 节点：转为 quicklist
               *[none] 转为 quicklist
            }
    }
list-memory-payload = 数据
list-memory-payload-detail = 元素本身
list-memory-entries = 条目开销
list-memory-entries-detail = 编码和 backlen
list-memory-nodes = 节点开销
list-memory-nodes-detail = 头信息和指针
list-memory-key = 键
list-memory-key-detail = 键名和对象
list-memory-saved = 压缩
list-memory-saved-detail = LZF 节省的部分
list-memory-total-detail = 精确值 · 每个条目 { NUMBER($size, maximumFractionDigits: 1) } B
