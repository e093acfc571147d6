element-crashed = Движок остановился из-за ошибки в listscope, а не в ваших командах.
element-saveLog = Сохранить транскрипт
element-restart = Перезапустить
element-partFailed = Часть песочницы не загрузилась. Перезагрузите страницу, чтобы повторить.
element-lessonFailed = Не удалось загрузить урок. Проверьте соединение и перезагрузите страницу.
element-opening-empty = Начинается с пустого сервера
element-opening-after =
    Продолжает { $count ->
        [1] блок
        [one] { $count } блок
        [few] { $count } блока
       *[many] { $count } блоков
    } выше
element-opening-setup = Начинается с данных, заданных автором
element-opening-shared = Сервер общий с другими блоками
element-stillWaiting = Ответ со страницы придёт, только когда другой клиент прервёт это ожидание. Этим клиентом можете стать вы.
element-missingData = Пример рассчитан на данные, которых на странице нет. Создайте их здесь и попробуйте снова.
element-panel = Живой Redis. { $opening }
element-reset = Сброс
element-resetEffect = Начать заново с пустым сервером и настройками Redis по умолчанию
element-play = Запустить
element-playEffect = Выполнить этот пример
element-replay = Заново
element-replayEffect = Начать заново и выполнить этот пример
element-step = По шагам
element-stepEffect = Выполнять пример по одной команде
element-close = Закрыть
element-closeEffect = Закрыть эту панель
element-more = Ещё
element-moreEffect = Показать шкалу времени и модельных клиентов
element-toggle-timeline = Время
element-toggle-clients = Клиенты
element-toggle-findings = Наблюдения
element-printed = На странице указано { $reply }.
element-printedOther = На странице указан другой ответ.
