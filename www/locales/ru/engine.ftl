### The engine's own messages. Their English is in src/message.rs.

engine-quote_in_word = Знак { $quote } в { $word } открывает кавычку, которая не закрыта. Если это данные, возьмите всё значение в кавычки.
engine-text_after_quote = После закрывающей кавычки нужен пробел, а в { $word } его нет. Если кавычки — это данные, возьмите всё значение в кавычки другого вида.
engine-open_quote = Кавычка не закрыта: не хватает { $quote }.
engine-shell_syntax = { $word } — это синтаксис оболочки, а оболочки здесь нет: выполняются только команды Redis.
engine-no_command = Здесь нет команды.
engine-placeholder = { $word } — это плейсхолдер из описания синтаксиса. Подставьте своё значение или возьмите его в кавычки, если это данные.
engine-syntax = Синтаксис: { $command } { $arguments }
engine-list_item = Перед командой стоит маркер или номер списка.
engine-curly_quotes = Типографские кавычки не работают как кавычки: Redis сохранил бы их и разбил значение по пробелам. Замените их прямыми или, если это данные, добавьте прямые снаружи.
engine-dash = Тире в { $word } — это не минус. Используйте обычный - с клавиатуры.
engine-invisible_character = В { $word } скрыт невидимый символ. Если это данные, возьмите значение в кавычки.
engine-library_code = Это код для клиентской библиотеки. Здесь пишите саму команду, разделяя аргументы пробелами.
engine-shell_command = Это команда оболочки, а оболочки здесь нет: выполняются только команды Redis.
engine-last_backslash = Строка кончается на \, но следующей строки нет.
engine-redis_cli_option = Параметр redis-cli { $option } здесь не работает: выполняются только команды.
engine-run_together = Несколько команд и ответов слились вместе. Разнесите их по отдельным строкам.
engine-repeat_count = Команду можно повторить от 1 до 100 000 раз. Для длинного списка есть @fill KEY COUNT.
engine-stray_reply = Это похоже на ответ, а не на команду. Попробуйте, например, RPUSH jobs a или HELP.
engine-too_many_bytes = Текст превышает лимит в 256 МБ. Для длинного списка есть @fill KEY COUNT.
engine-too_many_lines = Текст превышает лимит в 2 000 000 строк. Для длинного списка есть @fill KEY COUNT.
engine-newer_session = Эта сессия сохранена более новой версией listscope. Откройте её в последней версии.
engine-damaged_session = Первая строка сессии повреждена, поэтому ничего не выполнено.
engine-session_needs_lua = В этой сессии есть скрипты, поэтому она не открыта. Ничего не потеряно.
engine-repeated =
    Как и в redis-cli, число впереди выполняет команду { $times } { $times ->
        [few] раза
       *[other] раз
    }.
engine-reply_on_line = Фрагмент { $reply } принят за напечатанный ответ. Если это данные, возьмите их в кавычки.
engine-semicolon_stored = Точка с запятой сохранена как часть "{ $word }". Команда Redis кончается вместе со строкой.
engine-semicolon_sent = Точка с запятой отправлена как часть "{ $word }". Команда Redis кончается вместе со строкой.
engine-comma_stored = Запятая стала частью "{ $word }". Аргументы разделяются только пробелами.
engine-comment_stored = { $word } и слова после него сохранены. Комментарий начинается с # и пробела.
engine-quotation_split = Значение закончилось на пробеле после { $word }. Значение с пробелами нужно брать в прямые кавычки.
engine-long_timeout = Тайм-аут задаётся в секундах, а не в миллисекундах: этот длится около { $minutes } мин.
engine-missing_prompt = В строке { $line } нет приглашения, поэтому она принята за ответ. Чтобы выполнить её, поставьте впереди >.
engine-did_you_mean = Возможно, вы имели в виду { $name }?
engine-full_width = Это полноширинные символы, и Redis не считает их буквами или цифрами. Переключите метод ввода на обычную ширину.
engine-russian_layout = Это набрано в русской раскладке.
engine-try_help = Список команд покажет HELP.
engine-help_left_out = В настоящем Redis это есть, а в этой песочнице — нет.
engine-help_unknown = Такой команды нет.
engine-wait_dropped = Клиент { $name } отключился и больше не ждёт.
engine-held_commands_dropped = Клиент { $name } отключился. Он больше не ждёт, а его отложенные команды не выполнены.
engine-client_stopped = Клиент { $name } остановлен:
engine-end_without_client = Перед этим @end нет @client.
engine-unknown_directive = { $word } — не директива. Есть такие: { $names }.
engine-directive_usage = Пишите так: { $directive } NAME.
engine-fill_count = @fill добавляет не больше 100 000 000 элементов.
engine-fill_bytes = Элемент @fill не может быть больше 64 МБ.
engine-fill_usage = Пишите @fill KEY COUNT [BYTES] с целыми числами, например @fill jobs 1000 64.
engine-client_without_end = У этого @client нет @end. Отправьте весь блок сразу.
engine-client_without_steps = У этого @client нет шагов перед @end.
engine-default_client = { $name } — это клиент по умолчанию. Дайте виртуальному клиенту другое имя.
engine-client_usage = Пишите @client NAME или, для N клиентов, @client NAME xN, от x1 до x1000.
engine-backward_range = Диапазон { $range } записан наоборот. Поставьте меньшее время первым.
engine-duration_too_long = { $duration } — слишком долго: лимит составляет 10 лет.
engine-duration_missing = Не указана длительность. Напишите, например, 400ms, 1.5s или 2m.
engine-not_a_duration = { $word } — не длительность. Напишите, например, 400ms, 1.5s или 2m.
engine-name_not_a_word = Имя клиента — это одно слово из букв, цифр, - и _, например worker-1.
engine-name_too_long =
    В имени клиента не больше { $most } { $most ->
        [one] символа
       *[other] символов
    }.
engine-name_is_a_prompt = { $name }> — это приглашение клиента по умолчанию. Выберите другое имя.
engine-not_simulated = { $name } — не виртуальный клиент, поэтому его нельзя приостановить.
engine-no_such_client = Клиента с именем { $name } нет.
engine-count_usage = Напишите { $verb } и целое число, например { $verb } 10.
engine-crash_usage = Пишите crash every ~30s или restart after 2s.
engine-unknown_step = { $verb } — не команда. Шаг — это команда Redis, sleep или work.
engine-built_in_variable = { "{" }{ $name }{ "}" } — встроенная переменная. Выберите другое имя.
engine-too_many_variables =
    У клиента не больше { $most } { $most ->
        [one] переменной
       *[other] переменных
    }.
engine-unknown_variable = { "{" }{ $name }{ "}" } — не переменная. Используйте { "{n}" }, { "{name}" } или ту, что задана на одном из прежних шагов. Если скобки — это данные, удвойте их: { "{{" }{ $name }{ "}}" }.
engine-too_many_clients = Виртуальных клиентов может быть не больше { $most }.
engine-spinning = он зациклился и не даёт времени идти. Добавьте шаг sleep или work
engine-marked_skip = Он помечен как listscope: skip.
engine-unknown_mark = listscope: { $word } — не пометка. Пишите skip, fresh, continue или setup.
engine-no_replies = В нём не напечатано ответов.
engine-not_a_command = { $name } — не команда Redis 8.8.
engine-too_much_work = Он выполняется слишком долго.
engine-reply_differs = Redis 8.8 отвечает иначе.
engine-reply_varies = Этот ответ меняется от запуска к запуску и от сервера к серверу.
engine-unseen_data = Он может зависеть от данных в { $key }, которых на странице нет.
engine-unplayed_change = Ключ { $key } мог измениться в той части страницы, которая не выполнялась.
engine-earlier_difference = Уже один из прежних ответов о { $key } отличается.
engine-no_single_start = Ответы о { $key } верны при другом начале, но ни одно начало не подходит всему блоку.
engine-left_to_chance = Содержимое { $key } зависит от случайного выбора.
engine-left_to_time = У { $key } есть TTL, так что ответ зависит от времени.
engine-other_client = Здесь мог участвовать другой клиент, которого страница не показывает.
engine-other_server = Этот ответ зависит от версии сервера, его настроек или других ключей.
engine-several_servers = В блоке несколько серверов или параметр вывода вроде --csv.
engine-unclear_command = Команда может быть прочитана не так, как задумал автор.
engine-unclear_reply = Напечатанное не читается как ответ.
engine-may_rest_on_unseen_data = Он может быть верен для данных, которых на странице нет.
engine-may_rest_on_earlier_block = Он может быть верен после одного из прежних блоков или без него.
engine-may_rest_on_circumstances = На него могли повлиять настройки, время, транзакция или скрипт.
engine-involves_error = Здесь есть ошибка, так что дело может быть в самой команде.
engine-cannot_rewrite = При переписывании потерялся бы текст или изменилось бы оформление.
engine-error_reply = { $error }
engine-not_logged = Это неполная строка лога MONITOR, поэтому она пропущена.
engine-left_out_of_transaction = В этой песочнице нет такой команды, поэтому транзакция выполнена без неё.
engine-is_log = Это вывод MONITOR.
engine-disturbs_programs = Ничего не отправлено. Эта строка сбросила бы сервер или изменила его часы или возможности, а им пользуются программы.
engine-not_at_present = Ничего не отправлено, потому что показан не текущий момент. Сначала вернитесь в настоящее.
engine-server_has_gone = Ничего не отправлено, потому что страница больше не связана с сервером.
engine-only_a_copy = Это лишь копия движка на сервере. Программы должны подключаться к самому серверу.
engine-fell_behind = Страница отстала от программ и перескочила вперёд. Её шкала времени начинается здесь заново.
engine-damaged_feed = Данные между страницей и сервером повреждены.
