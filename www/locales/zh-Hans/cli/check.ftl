check-usage =
    用法：listscope check [选项]... 文件或目录...
    
    重放 Markdown、reStructuredText、HTML 或文本文件中的 redis-cli 会话，并把文中给出的回复与 Redis 8.8 的回复比较。
    每个代码块的结论为正确、错误、未知或跳过。
    
      --verbose   列出所有代码块，而不只是错误的
      --json      输出一个对象，包含每个代码块的结论
      --strict    结论为未知时也算失败
      --sequence  在同一个服务器上依次执行文件中的代码块，不尝试其他起点
      --fix       改写确定有误的回复，并说明其余的为何不改
    
    有代码块错误时退出码为 1；有文件无法检查或没有找到会话时为 2。
check-noSuchPath = { $path }：没有这个文件或目录。
check-notRead = { $path }：无法读取。{ $cause }
check-notUtf8 = { $path }：不是 UTF-8 文本。请另存为 UTF-8 后重试。
check-notWritten = { $path }：无法写入，文件未改动。{ $cause }
check-noSessions = 没有找到 Redis 会话，因此没有检查任何内容。
check-allHold = 所有可比较的回复都一致。
check-playsOther = 它的元素播放的是文件或课程。
check-markup = 这些行里还有标记或其他文字。
check-apart = 它单独成块，上方的文字可能说的是另一种情况。
check-notRewritten = 未改写：{ $doubt }
check-noReply = （没有回复：客户端仍在阻塞，或从未等待）
check-verdict =
    { $verdict ->
        [right] 正确
        [wrong] 错误
        [unknown] 未知
       *[skipped] 跳过
    }：{ $reason }
check-wrong = 回复有误（- 文中，+ Redis）
check-fixed = 已修正有误的回复（- 文中，+ Redis）
check-totals =
    { $files } 个文件，{ $blocks } 个代码块：{ $right } 个正确，{ $wrong } 个错误，{ $unknown } 个未知，{ $skipped } 个跳过。比较了 { $replies } 条回复{ $fixed ->
        [0] 。
       *[other] ，修正了 { $fixed } 条。
    }
