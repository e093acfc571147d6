element-crashed = Движок остановился из-за ошибки в listscope, а не в ваших командах.
element-saveLog = Сохранить сессию в файл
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
element-stillWaiting = Ответ из примера придёт, только когда другой клиент разбудит этого. Другим клиентом можете стать вы.
element-missingData = Пример рассчитан на данные, которых на странице нет. Создайте их здесь и попробуйте снова.
element-panel = Интерактивный Redis. { $opening }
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
element-moreEffect = Показать шкалу времени и виртуальных клиентов
element-toggle-timeline = Время
element-toggle-clients = Клиенты
element-toggle-findings = Анализ
element-printed = В тексте страницы: { $reply }.
element-printedOther = В тексте страницы другой ответ.
