timeline-label = Шкала времени
timeline-toStart = В начало
timeline-back = Шаг назад
timeline-pause = Пауза
timeline-play = Пуск
timeline-forward = Шаг вперёд
timeline-toNow = В настоящее
timeline-modes-live = сейчас
timeline-modes-paused = пауза
timeline-modes-past = в прошлом
timeline-modes-seeking = перемотка
timeline-inside = Команда { $done } из { $total } внутри { $command }. Другие клиенты этого момента не видят.
timeline-slider = Момент истории
timeline-position = { $time }, шаг { $step } из { $steps }
timeline-playing = время идёт
timeline-speed = Скорость
timeline-dropped = Самая старая часть истории отброшена ради экономии памяти. Теперь она начинается с { $time }.
timeline-lanes-toggle = Дорожки
timeline-lanes-label = Что и когда делал каждый клиент
timeline-lanes-empty = Дорожка клиента появится здесь после его первой команды.
timeline-lanes-unshown = Не показано дорожек: { $count }
timeline-lanes-programs = все программы
timeline-lanes-span = Показанный отрезок времени
timeline-lanes-command = команда
timeline-lanes-states-waiting = ждёт
timeline-lanes-states-working = работает
timeline-lanes-states-sleeping = спит
timeline-lanes-states-down = остановлен
timeline-lanes-all = Всё
timeline-lanes-commands =
    { $count } { $count ->
        [one] команда
        [few] команды
       *[many] команд
    }, последняя — { $name }
