serve-usage =
    用法：listscope serve [选项]...
    
    为你自己的程序启动一个服务器，以及一个展示它们行为的页面。两者都只能从本机访问，结束后不保留任何数据。
    按 Ctrl+C 会输出诊断结果并退出。
    
      --port PORT       Redis 端口（6380）
      --page-port PORT  页面端口（8380）
    
    端口为 0 时自动选择空闲端口。
serve-started =
    程序请连接  { $redis }
    在这里观察  { $page }
    
    数据只保存在内存中，结束后不会保留。按 Ctrl+C 会输出诊断结果并退出。
serve-badPort = { $option } 需要 0 到 65535 之间的数字，而不是“{ $text }”。
serve-samePort = --port 和 --page-port 不能相同。
serve-portInUse = 端口 { $port } 已被占用。请用 { $option } 另选一个，或用 { $option } 0 自动选择空闲端口。
serve-portRefused = 无法打开端口 { $port }。请用 { $option } 另选一个。{ $cause }
serve-crashed = 引擎崩溃，服务器已停止，数据已丢失。这是 listscope 的 bug。{ $cause }
