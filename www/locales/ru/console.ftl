console-console = Консоль
console-script = Lua-скрипт
console-tabs-label = Кто вводит команды
console-tabs-all = Все клиенты
console-tabs-blocked = (заблокирован)
console-tabs-add = + клиент
console-tabs-addLabel = Добавить клиента
console-tabs-name = Имя нового клиента
console-tabs-confirm = Добавить
console-tabs-closeLabel = Закрыть { $client }
console-log-label = Вывод
console-log-latest = ↓ К концу
console-log-waiting = ждёт на { $keys }
console-log-waited = ждал на { $keys }
console-log-held = Отложено: заблокированное соединение ничего не выполняет, пока не закончит ждать.
console-log-sendFromAnother = Отправить от другого клиента
console-log-resent = Отозвано и отправлено от другого клиента.
console-log-refused =
    { $line ->
        [1] Не выполнено.
       *[other] Строка { $line } не выполнена.
    }
console-log-offer = Выполнить
console-log-reset = Сервер сброшен
console-log-dropped = Ключи, клиенты и настройки удалены.
console-log-replaced = Прежнее содержимое заменено.
console-log-opened = Сохранённая сессия
console-log-restored = Сервер восстановлен
console-log-undo = Отменить
console-log-unpinLabel = Открепить
console-log-branched = Здесь начинается новая ветка. Всё, что было дальше, отброшено.
console-log-replayed = История воспроизведена с текущими настройками. Ответы выше остались от первого прогона.
console-log-skipped = Скрыто предыдущих строк: { $count }
console-log-trimmed = Предыдущие строки скрыты.
console-help-choose = Выберите команду или введите HELP и её имя.
console-help-cost = Сложность
console-help-runExample = Выполнить пример
console-status-blocked = Ждёт на { $keys }
console-status-interrupt = Не ждать
console-status-subscribed =
    Слушает: { $count } { $count ->
        [one] подписка
        [few] подписки
       *[many] подписок
    }
console-status-monitoring = Следит за командами сервера
console-status-stopListening = Не слушать
console-status-past = Вы в прошлом.
console-status-pastEffect = Ввод здесь начнёт новую ветку.
console-status-pastOfServer = Сервер продолжает работать. Чтобы вводить команды, вернитесь в настоящее.
console-status-returnToNow = В настоящее
console-status-paused = Часы на паузе, и таймеры стоят.
console-status-resume = Продолжить
console-status-downloadingLua = Загружается Lua…
console-status-busy = Сервер выполняет длинную серию команд, и ваш ввод ждёт её окончания. Прервать её можно кнопкой «Сброс».
console-status-playing = Выполняется
console-status-hurry = Быстрее
console-status-cancel = Стоп
console-input-label = Команда
console-input-placeholder = Введите команду или HELP
console-input-completions = Варианты дополнения
console-input-sendLabel = Отправить
console-options-label = Другие параметры
console-options-simulated = Показывать виртуальных клиентов
console-options-escapes = Выводить новые байты вне ASCII как \xNN
console-options-clear = Очистить
console-log-timeLeft = , осталось { $time }…
