findings-title = 诊断
findings-source = 根据客户端发送的命令统计得出。
findings-sourceRewound = 统计到当前显示的时刻为止。
findings-none = 没有发现问题：未见任务丢失、多余的扫描、轮询或只增不减的数据。
findings-show = 查看
findings-showLabel = 查看：{ $title }
findings-more = 还有 { $count } 项。
findings-inDatabase = 数据库 { $database } 中的 { $key }
findings-unsearched = 有 { $count } 个连接在取走元素后关闭，但当时数据太多，没有去查找元素的副本。
findings-log-note = MONITOR 日志不包含回复、此前的数据和连接的关闭，所以看不出任务丢失。这些数字假定服务器在日志开始时是空的。
findings-log-none = 没有发现问题：未见多余的扫描、轮询或只增不减的数据。
findings-log-title = 疑似：{ $title }
findings-log-counts = { $counts }前提是日志开始之前没有这些数据。
findings-closed-title =
    { $connections ->
        [1] 有连接在取走任务后关闭
       *[other] { $connections } 个连接在取走任务后关闭
    }
findings-closed-counts =
    { $count ->
        [1] `{ $client }` 从 { $key } 弹出了 `{ $element }`
       *[other] `{ $client }` 从 { $key } 弹出了 { $count } 个元素，最后一个是 `{ $element }`
    }，{ $time }后连接关闭，其间没有写入或弹出。此时它已不在任何键中。
findings-closed-remedy = 如果当时还没处理完，这个任务就丢了。`BLMOVE` 会在第二个列表里保留副本，直到 `LREM` 删除它。
findings-scansAll-title = LREM 扫描了整个 { $key }
findings-scansAll-counts = count 为 0 时，无论列表多长都会比较每个元素。{ $calls } 次调用中有 { $foundOne } 次找到一个匹配，没有一次找到更多，总共比较了 { $compared } 个元素。
findings-scansAll-remedy = 把 count 改为 1，从头部找到第一个匹配就会停止；改为 -1 则从尾部找起。
findings-farEnd-title = LREM 从较远的一端查找 { $key }
findings-farEnd-head-counts = { $calls } 次调用从头部比较了 { $compared } 个元素。如果从尾部开始，{ $fromOtherEnd } 个就够了。
findings-farEnd-head-remedy = 把 count 改为 -1，就会从尾部找起。
findings-farEnd-tail-counts = { $calls } 次调用从尾部比较了 { $compared } 个元素。如果从头部开始，{ $fromOtherEnd } 个就够了。
findings-farEnd-tail-remedy = 把 count 改为 1，就会从头部找起。
findings-rereads-title = LRANGE 反复读取整个 { $key }
findings-rereads-counts = { $calls } 次调用返回了 { $read } 个元素，其中至少 { $repeated } 个在上一次调用中已经返回过。
findings-rereads-remedy = 只读取你需要的范围。取长度用 `LLEN`，查找元素用 `LPOS`。
findings-polling-title = 客户端在轮询 { $key }
findings-polling-list-counts = { $pops } 次弹出中有 { $empty } 次返回为空。
findings-polling-stream-counts = { $pops } 次读取中有 { $empty } 次返回为空。
findings-polling-list-remedy = 改用 `BLPOP`、`BRPOP` 或 `BLMOVE`，就能阻塞等待下一个元素。
findings-polling-stream-remedy = 加上 `BLOCK`，`XREADGROUP` 就会阻塞等待下一个条目。
findings-polling-script-remedy = 它们在脚本里执行，而脚本无法等待。可以在脚本之前先执行一条阻塞命令。
findings-grows-title = { $key } 只增不减
findings-grows-counts = { $time }内新增了 { $added } 个，一个也没有删除。它现有 { $length } 个，且没有过期时间。
findings-grows-list-remedy = 如果它是队列，说明没有 worker 在消费。如果它是日志，可以用 `LTRIM` 限制长度。
findings-grows-stream-remedy = 读取和 `XACK` 都不会删除条目。给 `XADD` 加上 `MAXLEN` 可以限制长度。
findings-grows-pattern-counts = { $time }内创建了 { $added } 个键，没有一个被删除，也没有一个设置了过期时间。
findings-grows-pattern-remedy = 除非本来就要保留，否则请在用完后删除，或用 `EXPIRE` 设置过期时间。
findings-queues = 队列
findings-queues-note = 速率取最近 10 秒。等待时间从推入算到弹出，p99 是估算值。
findings-queues-meanNote = 速率是各队列使用期间的平均值。等待时间从推入算到弹出，p99 是估算值。
findings-queue-in = 流入
findings-queue-out = 流出
findings-queue-depth = 积压
findings-queue-waitMean = 平均等待
findings-queue-waitP99 = p99 等待
findings-queue-flow = { $total } · { $rate }/秒
findings-queue-unknown = –
