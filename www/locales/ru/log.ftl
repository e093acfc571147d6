log-filter = Клиент, ключ или команда
log-noMatch = В журнале нет подходящих строк.
log-waiting = ждёт…
log-unanswered = нет ответа
log-repeats = ×{ $count }
log-calls =
    { $count } { $count ->
        [one] вызов
        [few] вызова
       *[many] вызовов
    }
log-firstCalls =
    первые { $count } { $count ->
        [one] вызов
        [few] вызова
       *[many] вызовов
    }
log-crashed = Клиент { $client } упал. Его соединение пропало, как и всё, что было только у него.
