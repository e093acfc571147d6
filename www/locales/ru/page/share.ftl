share-share = Поделиться
share-embed = Встроить
share-title = Поделиться сессией
share-close = Закрыть
share-dismiss = Скрыть
share-forms-link-label = Ссылка
share-forms-link-note = Сессия хранится в самой ссылке. Данные никуда не отправляются.
share-forms-script-label = Фрагмент кода
share-forms-script-note = Запускает сессию на вашей странице.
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
share-iframeTitle = Интерактивная сессия Redis
share-files = Файлы
share-save = Сохранить в файл
share-open = Открыть файл
share-export = Экспорт для redis-cli
share-saved = Сохранено. Откройте файл здесь, чтобы восстановить сессию.
share-exported = Выполните его на тестовом сервере: redis-cli < listscope-commands.txt
share-file-empty = Этот файл пуст.
share-file-notText = Это не текст в UTF-8. Сохраните файл в UTF-8 и откройте снова.
share-file-dump = В этом файле ответ DUMP, а не сессия. Чтобы загрузить его, введите RESTORE mykey 0 и вставьте его следом. Чтобы узнать, сколько памяти он занимает, откройте его в разделе «Размер списка».
share-file-noCommands = Это не файл сессии: в его строках нет команд Redis.
share-file-tooLarge = Файл слишком велик, чтобы браузер прочитал его как текст.
share-file-unreadable = Браузер не смог прочитать этот файл.
share-file-refused = Файл не открыт. { $reason }
share-earlier-title = Прошлые сессии в этом браузере
share-earlier-note = Они хранятся, пока вы их не удалите или браузер не очистит данные сайта.
share-earlier-about =
    { DATETIME($date, dateStyle: "medium", timeStyle: "short") } · { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }
share-earlier-unsaved = Не сохранена: пропадёт при закрытии страницы
share-earlier-delete = Удалить
share-earlier-deleteLabel = Удалить: { $about }
share-earlier-confirm =
    Удалить эту сессию навсегда? Она заканчивается так:
    
    { $lines }
share-earlier-gone = Другая вкладка изменила или удалила эту сессию. Откройте «Поделиться» снова, чтобы обновить список.
share-viewingLink = Эта сессия открыта по ссылке. Ваша работа сохранена.
share-backToOwn = К моей работе
share-linkCut = Ссылка обрезана, и открыть её нельзя. Попросите полную.
share-linkDamaged = Ссылка повреждена, и открыть её нельзя. Попросите прислать её снова.
share-linkTooNew = Ссылка создана более новой версией listscope. Перезагрузите страницу или откройте ссылку там, где её создали.
share-linkTooLarge = Ссылка слишком велика: после распаковки в ней больше 16 МБ.
share-tooLargeForLink = Сессия слишком велика для ссылки. Сохраните её в файл.
share-tooLargeForSnippet = Сессия слишком велика для фрагмента кода. Сохраните её в файл.
share-tooLargeToKeep = Сессия стала слишком велика, чтобы сохранить её или поделиться ею.
share-tooLargeToExport = Команды этой сессии заняли бы больше 64 МБ.
share-outgrown = Сессия стала слишком велика для сохранения. Всё, что вы добавите дальше, пропадёт при закрытии страницы.
share-notKept = Ваша работа не сохраняется: хранилище браузера заполнено или недоступно. В окне «Поделиться» сохраните её в файл или удалите прошлые сессии.
