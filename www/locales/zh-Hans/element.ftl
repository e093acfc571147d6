element-crashed = 引擎因 listscope 自身的 bug 而停止，与你的命令无关。
element-saveLog = 保存会话记录
element-restart = 重启
element-partFailed = 演练场的一部分未能加载。请刷新页面重试。
element-lessonFailed = 课程下载失败。请检查网络连接并刷新页面。
element-opening-empty = 从空服务器开始
element-opening-after =
    { $count ->
        [1] 接续上一个代码块
       *[other] 接续上面的 { $count } 个代码块
    }
element-opening-setup = 从作者预设的数据开始
element-opening-shared = 与其他代码块共用一个服务器
element-stillWaiting = 页面上的回复要等另一个客户端结束这次等待才会出现。你可以来充当那个客户端。
element-missingData = 这个示例依赖页面没有展示的数据。你可以在这里创建数据后再试。
element-panel = 在线 Redis。{ $opening }
element-reset = 重置
element-resetEffect = 从空服务器和 Redis 默认配置重新开始
element-play = 运行
element-playEffect = 运行这个示例
element-replay = 重放
element-replayEffect = 从头再运行这个示例
element-step = 单步
element-stepEffect = 逐条命令运行这个示例
element-close = 关闭
element-closeEffect = 关闭这个面板
element-more = 更多
element-moreEffect = 显示时间线和模拟客户端
element-toggle-timeline = 时间线
element-toggle-clients = 客户端
element-toggle-findings = 诊断
element-printed = 页面上写的是 { $reply }。
element-printedOther = 页面上写的是另一个回复。
