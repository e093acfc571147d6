log-filter = Клиент, ключ или команда
log-noMatch = В логе нет подходящих строк.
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
    { $count } { $count ->
        [one] первый вызов
        [few] первых вызова
       *[many] первых вызовов
    }
log-crashed = Клиент { $client } упал. Его соединение пропало, как и всё, что было только у него.
log-started =
    { $count ->
        [1] Запущен виртуальный клиент: { $client }
       *[other] Запущены виртуальные клиенты: { $client } ×{ $count }
    }
