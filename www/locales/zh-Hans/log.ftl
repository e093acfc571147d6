log-filter = 按客户端、键或命令筛选
log-noMatch = 日志中没有匹配的行。
log-waiting = 等待中…
log-unanswered = 没有回复
log-repeats = ×{ $count }
log-calls = { $count } 次调用
log-firstCalls = 前 { $count } 次调用
log-crashed = { $client } 崩溃了。它的连接已断开，只存在于它内存中的数据也随之丢失。
