stream-facts = { count-entries } · { count-nodes } · { $size } Б (оценка)
stream-brief = стрим из { $count }
stream-jump = К ID
stream-noSuchId = Введите ID вида 5-0, не меньше самого старого.
stream-empty = пусто
stream-oldest =
    { $count ->
        [0] старые
       *[other] ‹ старше: { $count }
    }
stream-newest =
    { $count ->
        [0] новые
       *[other] новее: { $count } ›
    }
stream-group = группа { $name }
stream-groupFacts = { stream-lag } · без XACK: { $count }
stream-groupTitle = Группе { $name } выдано всё до { $cursor } включительно. Лаг — это число ещё не выданных ей записей.
stream-standing-unread = не прочитана
stream-standing-pending = ждёт XACK
stream-standing-done = обработана или пропущена
stream-pendingCount = без XACK: { $count }
stream-pendingTitle =
    { $id }: доставлена { $count } { $count ->
        [few] раза
       *[other] раз
    }, ещё не подтверждена
stream-acknowledged = ✓ подтверждена
stream-otherGroups =
    ещё { $count } { $count ->
        [one] группа
        [few] группы
       *[many] групп
    } ›
stream-otherConsumers =
    ещё { $count } { $count ->
        [one] потребитель
        [few] потребителя
       *[many] потребителей
    } ›
stream-notes-newNode = нет места — новый узел
stream-notes-read = прочитано без удаления: { count-entries }
stream-notes-deleted = помечена удалённой: байты остаются
stream-notes-nodeDropped = ушла последняя запись узла, а с ней и узел
stream-notes-trimmed =
    обрезано старых записей: { $count }{ $nodes ->
        [0] , байты остаются
       *[other] , освобождено узлов: { $nodes }
    }
stream-summary-stream = Стрим: { count-entries } в { count-nodes-prepositional }.
stream-summary-contents = Показаны, начиная со старых: { $entries }.
stream-summary-deleted = { $id } удалена
stream-summary-pages = Page Down листает потребителей, а Page Up — группы.
stream-lag =
    { $lag ->
        [-1] лаг неизвестен
       *[other] лаг { $lag }
    }
stream-deleted = удалена
stream-idle = простой { $time }
stream-summary-group = Группа { $name } дочитала до { $cursor }, { $facts }.
stream-summary-consumer = у { $name } не подтверждено: { $count }
stream-items =
    { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
stream-item-liveCount = число живых
stream-item-liveCount-meaning = Сколько записей узла не удалено.
stream-item-deletedCount = число удалённых
stream-item-deletedCount-meaning = Сколько записей лишь помечено удалёнными. Их байты остаются, пока не уйдёт весь узел.
stream-item-fieldCount = число полей
stream-item-fieldCount-meaning = Сколько имён полей идёт дальше.
stream-item-field = поле
stream-item-field-meaning = Имя поля. Имена из первой записи хранятся один раз, и записи с теми же именами их опускают.
stream-item-headerEnd = конец заголовка
stream-item-headerEnd-meaning = Ноль завершает собственный заголовок узла, чтобы обход от новых записей знал, где остановиться.
stream-item-flags = флаги
stream-deletedFlags = флаги: удалена
stream-item-flags-meaning = Здесь начинается запись. 1 — удалена, 2 — те же имена полей, что в заголовке узла, 3 — и то и другое.
stream-item-millisDelta = мс { $distance }
stream-item-millisDelta-meaning = Первая часть ID, как смещение от ID первой записи узла.
stream-item-sequenceDelta = seq { $distance }
stream-item-sequenceDelta-meaning = Вторая часть ID, как смещение от ID первой записи узла.
stream-item-value = значение
stream-item-value-meaning = Значение поля.
stream-item-itemCount = число элементов
stream-item-itemCount-meaning = Сколько элементов записи стоит перед этим: так XREVRANGE может вернуться к её началу.
