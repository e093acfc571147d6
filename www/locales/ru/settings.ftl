settings-label = Настройки
settings-nodeSize-label = Узел
settings-compression-label = Сжатие
settings-heading = { $label } ({ $parameter })
settings-current = { $label }: { $value }
settings-defaultChoice = { $choice } (по умолчанию)
settings-notDefault = не по умолчанию
settings-offer-text = Существующие списки Redis оставляет как есть.
settings-offer-replay = Повторить историю с этой настройкой
settings-offer-impossible = Начало истории отброшено, поэтому повторить её нельзя.
settings-offer-dismissLabel = Оставить списки как есть
settings-kilobytes = { $count } КБ
settings-compression-current =
    { $depth ->
        [0] выкл.
       *[other] глубина { $depth }
    }
settings-compression-choice =
    { $nodes ->
        [0] Выключено
       *[other]
            Все, кроме { $nodes } { $nodes ->
                [one] узла
               *[other] узлов
            } с каждого конца
    }
