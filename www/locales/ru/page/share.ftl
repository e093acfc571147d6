share-share = Поделиться
share-embed = Встроить
share-title = Поделиться сеансом
share-close = Закрыть
share-dismiss = Скрыть
share-forms-link-label = Ссылка
share-forms-link-note = Сеанс хранится в самой ссылке. Ничего никуда не загружается.
share-forms-script-label = Фрагмент кода
share-forms-script-note = Оживит сеанс на вашей странице.
share-forms-iframe-label = Iframe
share-forms-iframe-note = Для сайтов, где запрещены скрипты.
share-copy = Копировать
share-copyLabel =
    Копировать { $form ->
        [link] ссылку
        [script] фрагмент кода
       *[iframe] iframe
    }
share-copied-link = Ссылка скопирована.
share-copied-script = Фрагмент скопирован.
share-copied-iframe = Iframe скопирован.
share-copyRefused = Браузер не разрешил копирование. Выделите текст ниже и скопируйте его сами.
share-iframeTitle = Живой сеанс Redis
share-files = Файлы
share-save = Сохранить транскрипт
share-open = Открыть транскрипт
share-export = Экспорт для redis-cli
share-saved = Сохранено. Откройте файл здесь, чтобы вернуть этот сеанс.
share-exported = Выполните его на тестовом сервере: redis-cli < listscope-commands.txt
share-file-empty = Этот файл пуст.
share-file-notText = Это не текст в UTF-8. Сохраните файл в UTF-8 и откройте снова.
share-file-dump = В этом файле ответ DUMP, а не транскрипт. Чтобы загрузить его, введите RESTORE mykey 0 и вставьте его следом.
share-file-noCommands = Это не транскрипт: строки файла не являются командами Redis.
share-file-tooLarge = Файл слишком велик, чтобы браузер прочитал его как текст.
share-file-unreadable = Браузер не смог прочитать этот файл.
share-file-refused = Файл не открыт. { $reason }
share-earlier-title = Прежние сеансы в этом браузере
share-earlier-note = Они хранятся, пока вы их не удалите или браузер не очистит данные сайта.
share-earlier-about =
    { DATETIME($date, dateStyle: "medium", timeStyle: "short") } · { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }
share-earlier-unsaved = Не сохранён: пропадёт при закрытии страницы
share-earlier-delete = Удалить
share-earlier-confirm =
    Удалить этот сеанс навсегда? Он заканчивается так:
    
    { $lines }
share-earlier-gone = Другая вкладка изменила или удалила этот сеанс. Откройте «Поделиться» снова, чтобы обновить список.
share-viewingLink = Этот сеанс открыт по ссылке. Ваша работа сохранена.
share-backToOwn = К моей работе
share-linkCut = Ссылка обрезана, и открыть её нельзя. Попросите полную.
share-linkDamaged = Ссылка повреждена, и открыть её нельзя. Попросите прислать её снова.
share-linkTooNew = Ссылка создана более новой версией listscope. Перезагрузите страницу или откройте ссылку там, где её создали.
share-linkTooLarge = Ссылка слишком велика: после распаковки в ней больше 16 МБ.
share-tooLargeForLink = Сеанс слишком велик для ссылки. Сохраните его в файл.
share-tooLargeForSnippet = Сеанс слишком велик для фрагмента кода. Сохраните его в файл.
share-tooLargeToKeep = Сеанс стал слишком велик, чтобы сохранить его или поделиться им.
share-tooLargeToExport = Команды этого сеанса заняли бы больше 64 МБ.
share-outgrown = Сеанс стал слишком велик для сохранения. Всё, что вы добавите дальше, пропадёт при закрытии страницы.
share-notKept = Ваша работа не сохраняется: хранилище браузера заполнено или запрещено. В окне «Поделиться» сохраните её в файл или удалите прежние сеансы.
