live-badge-connecting = 连接中
live-badge-live = 实时
live-badge-paused = 视图已暂停
live-badge-past = 回看中
live-badge-gone = 服务器已停止
live-badge-damaged = 已断开
live-badge-crowded = 标签页过多
live-connections =
    { $count ->
        [0] 没有程序连接
       *[other] { $count } 个程序连接
    }
live-pause = 暂停视图
live-backToNow = 回到现在
live-notice-gone = 服务器已停止。你仍可以回看本页记录的内容，并通过“分享”保存。关闭或刷新页面后记录就会丢失。
live-notice-damaged = 页面无法读取服务器发来的内容，已停止同步。请通过“分享”保存已记录的内容，或刷新页面重新同步。
live-notice-crowded = 已有五个标签页在同步这个服务器，浏览器没有多余的连接了。请关闭其中一个，再刷新本页。
live-notice-refused = 你输入的内容没有送达服务器。它每次最多接收 16 MB。
live-save-title = 分享这段记录
live-save-warning = 文件中含有你的程序的数据：所有键和值，以及记录下的每条命令。转发之前请先看一遍。
live-save-contents = 它是一份会话记录。在任意 listscope 演练场中选择“分享”，再选“打开会话记录”即可打开。不会上传任何内容。
live-save-save = 保存为文件
live-save-playground = 打开演练场
live-save-saved = 已保存。
