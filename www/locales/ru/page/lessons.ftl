lessons-about = Каждый занимает несколько минут и кончается заданием. Прогресс хранится в этом браузере.
lessons-count = { $done } из { $count }
lessons-start = Начать урок 1
lessons-goOn = Продолжить урок { $number }
lessons-review = Повторить уроки
lessons-done = Пройден
lessons-atStep = На шаге { $step }
lessons-ending-all = Вы прошли все уроки. Отлично!
lessons-ending-open =
    Вы дошли до конца. { $open ->
        [one] Не пройден ещё { $open } урок
        [few] Не пройдены ещё { $open } урока
       *[many] Не пройдено ещё { $open } уроков
    }.
lessons-ending-next = Теперь попробуйте собственную схему или посмотрите, как разные очереди переносят падения воркеров.
lessons-ending-playground = Открыть песочницу
lessons-ending-labs = Сравнить схемы очередей
