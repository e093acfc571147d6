diagram-label = 键的示意图
diagram-empty-title = 还没有键
diagram-empty-invitation = 推入几个元素，看看 Redis 如何把它们打包成列表：
diagram-empty-served = 让你的程序连接页面顶部的地址，它们的队列就会显示在这里。
diagram-zoomHint = 选择一个节点或一行，查看它的字节。
diagram-save = 保存为 SVG
diagram-pictureHelp = 节点。用方向键选择条目，按 Enter 查看它的字节。
diagram-overview-title = 键空间
diagram-overview-count = { $count } 个键
diagram-overview-filter = 筛选键
diagram-overview-range =
    { $total ->
        [0] 没有匹配项
       *[other] { $first }–{ $last }，共 { $total } 个
    }
diagram-overview-previous = 上一页的键
diagram-overview-next = 下一页的键
diagram-overview-awaited = { $count } 个在等待
diagram-tools-memory = 内存
diagram-tools-bytes = 字节
diagram-table-slider = 在表格中的位置
diagram-table-previous = 上一页
diagram-table-next = 下一页
diagram-table-shown = 显示 { $count } 行，共 { $total } 行
diagram-table-at = 第 { $row } 行，共 { $total } 行
diagram-strip-label = 在列表中的位置
diagram-strip-caption =
    { $perBar ->
        [1] 全部 { count-nodes }。
       *[other] 全部 { count-nodes }，每根柱约 { $perBar } 个。
    }柱越高，节点越满。可拖动浏览。
diagram-strip-at = 第 { $node } 个节点，共 { $total } 个
diagram-missing = 键不存在
diagram-expiresIn = { $time }后过期
diagram-expired = 已过期
diagram-cost = 访问了 { count-nodes }、{ count-entries }
diagram-waiting =
    { $count ->
        [1] 1 个客户端在等待
       *[other]
            { $count } 个客户端在等待{ $served ->
                [inTurn] ，按此顺序唤醒
               *[together] { "" }
            }
    }
diagram-head = 头部 · 左
diagram-tail = 右 · 尾部
diagram-headShort = 头部
diagram-tailShort = 尾部
diagram-foldedEntries = 还有 { $count } 个
diagram-emptySlot = 空
diagram-wrongTypeSlot = 字符串
diagram-place = 第 { $place } 位
diagram-noTimeout = 永不超时
diagram-timeLeft = 还剩 { $time }
diagram-got = 取到 { $value }
diagram-woken = 已唤醒
diagram-timedOut = 已超时
diagram-unblocked = 已解除阻塞
diagram-summary-nothingToTake = 没有可取的内容。
diagram-summary-waiters = { $count } 个客户端在等待，最前面是 { $names }。
diagram-table-help = 表格。用方向键选择一行。
diagram-table-helpWithBytes = 表格。用方向键选择一行，按 Enter 查看它的字节。
diagram-foldedNodes = 占 { count-nodes }
diagram-crowd = 更多
separator-then = ，然后是{ " " }
