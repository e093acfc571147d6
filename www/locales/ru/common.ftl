count-entries =
    { $entries } { $entries ->
        [one] запись
        [few] записи
       *[many] записей
    }
count-nodes =
    { $nodes } { $nodes ->
        [one] узел
        [few] узла
       *[many] узлов
    }
count-nodes-prepositional =
    { $nodes } { $nodes ->
        [one] узле
       *[other] узлах
    }
unit-ms = { $amount } мс
unit-s = { $amount } с
unit-min = { $amount } мин
unit-h = { $amount } ч
unit-B = { $amount } Б
unit-KB = { $amount } КБ
unit-MB = { $amount } МБ
unit-GB = { $amount } ГБ
unit-TB = { $amount } ТБ
unit-PB = { $amount } ПБ
separator-comma = { ", " }
separator-colon = { ": " }
separator-and = { " и " }
separator-or = { " или " }
separator-sentences = { " " }
chart-summary = { $title }, { $time }. { $values }
