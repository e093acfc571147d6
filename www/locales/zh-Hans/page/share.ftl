share-share = 分享
share-embed = 嵌入
share-title = 分享此会话
share-close = 关闭
share-dismiss = 关闭提示
share-forms-link-label = 链接
share-forms-link-note = 会话就保存在链接里，不会上传任何内容。
share-forms-script-label = 代码片段
share-forms-script-note = 让它在你自己的页面里运行。
share-forms-iframe-label = iframe
share-forms-iframe-note = 适用于不允许脚本的网站。
share-copy = 复制
share-copyLabel =
    复制{ $form ->
        [link] 链接
        [script] 代码片段
       *[iframe] { " " }iframe
    }
share-copied-link = 链接已复制。
share-copied-script = 代码片段已复制。
share-copied-iframe = iframe 已复制。
share-copyRefused = 浏览器不允许复制。请选中下面的文本手动复制。
share-iframeTitle = 可交互的 Redis 会话
share-files = 文件
share-save = 保存会话记录
share-open = 打开会话记录
share-export = 导出为 redis-cli 命令
share-saved = 已保存。在这里打开它即可恢复此会话。
share-exported = 在测试服务器上这样运行：redis-cli < listscope-commands.txt
share-file-empty = 这个文件是空的。
share-file-notText = 这个文件不是 UTF-8 文本。请另存为 UTF-8 后再打开。
share-file-dump = 这个文件是 DUMP 的回复，不是会话记录。要载入它，请输入 RESTORE mykey 0，再把内容粘贴在后面。要了解它占用多少内存，请在“估算列表大小”中打开它。
share-file-noCommands = 这个文件不是会话记录：其中的行不是 Redis 命令。
share-file-tooLarge = 这个文件太大，浏览器无法作为文本读取。
share-file-unreadable = 浏览器无法读取这个文件。
share-file-refused = 文件未打开。{ $reason }
share-earlier-title = 此浏览器中较早的会话
share-earlier-note = 它们会一直保留，直到你删除它们或浏览器清除本站数据。
share-earlier-about = { DATETIME($date, dateStyle: "medium", timeStyle: "short") } · { $count } 行
share-earlier-unsaved = 未保存：关闭页面后就会消失
share-earlier-delete = 删除
share-earlier-deleteLabel = 删除：{ $about }
share-earlier-confirm =
    永久删除此会话？它的结尾是：
    
    { $lines }
share-earlier-gone = 另一个标签页修改或删除了该会话。请重新打开“分享”查看最新列表。
share-viewingLink = 此会话来自链接。你自己的内容仍然保留着。
share-backToOwn = 回到我的会话
share-linkCut = 链接被截断了，无法打开。请让对方发送完整的链接。
share-linkDamaged = 链接已损坏，无法打开。请让对方重新发送。
share-linkTooNew = 这个链接由较新版本的 listscope 生成。请刷新页面，或在生成它的地方打开。
share-linkTooLarge = 链接太大：解压后超过 16 MB。
share-tooLargeForLink = 会话太大，无法放进链接。请改为保存成文件。
share-tooLargeForSnippet = 会话太大，无法放进代码片段。请改为保存成文件。
share-tooLargeToKeep = 会话已经太大，无法保存或分享。
share-tooLargeToExport = 此会话的命令会超过 64 MB。
share-outgrown = 会话已经太大，无法保存。从现在起新增的内容会在关闭页面时丢失。
share-notKept = 你的内容没有被保存：浏览器存储已满或被禁用。请在“分享”中把它保存成文件，或删除较早的会话。
