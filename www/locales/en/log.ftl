### The log's filter, and its lines of programs and simulated clients.

log-filter = Filter by client, key or command
log-noMatch = No line in the log matches.
log-waiting = waiting…
log-unanswered = no reply
log-repeats = ×{ $count }
log-calls =
    { $count } { $count ->
        [one] call
       *[other] calls
    }
log-firstCalls = first { $count } calls
log-crashed = { $client } crashed. Its connection is gone, and so is anything that only it held.
log-started =
    { $count ->
        [1] Simulated client started: { $client }
       *[other] { $count } simulated clients started: { $client }
    }
