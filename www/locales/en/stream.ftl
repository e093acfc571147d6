### The picture of a stream, and its bytes.

stream-facts = { count-entries } · { count-nodes } · { $size } B (estimate)
stream-brief = stream of { $count }
stream-jump = Go to ID
stream-noSuchId = Give an ID such as 5-0, no lower than the oldest.
stream-empty = empty
stream-oldest =
    { $count ->
        [0] OLDEST
       *[other] ‹ { $count } older
    }
stream-newest =
    { $count ->
        [0] NEWEST
       *[other] { $count } newer ›
    }
stream-group = group { $name }
stream-groupFacts = { stream-lag } · { $count } pending
stream-groupTitle = { $name } has been given everything up to { $cursor }. Lag is how many entries it has yet to be given.
stream-standing-unread = not read yet
stream-standing-pending = pending
stream-standing-done = done or skipped
stream-pendingCount = { $count } pending
stream-pendingTitle =
    { $id }: delivered { $count ->
        [1] once
       *[other] { $count } times
    }, not yet acknowledged
stream-acknowledged = ✓ acknowledged
stream-otherGroups =
    { $count } other { $count ->
        [one] group
       *[other] groups
    } ›
stream-otherConsumers =
    { $count } other { $count ->
        [one] consumer
       *[other] consumers
    } ›
stream-notes-newNode = no room, so a new node
stream-notes-read =
    read { count-entries }, and kept { $entries ->
        [1] it
       *[other] them
    }
stream-notes-deleted = marked as deleted: the bytes stay
stream-notes-nodeDropped = a node’s last entry went, and the node with it
stream-notes-trimmed =
    trimmed the oldest { $count ->
        [1] entry
       *[other] { $count } entries
    }{ $nodes ->
        [0] : the bytes stay
       *[other] , freeing { count-nodes }
    }
stream-summary-stream = A stream of { count-entries } in { count-nodes }.
stream-summary-contents = Shown, oldest first: { $entries }.
stream-summary-deleted = { $id } deleted
stream-summary-pages = Page Down turns to other consumers, and Page Up to other groups.
# $lag is -1 where Redis does not know it.
stream-lag =
    { $lag ->
        [-1] lag unknown
       *[other] lag { $lag }
    }
stream-deleted = deleted
stream-idle = idle { $time }
stream-summary-group = Group { $name } has read up to { $cursor }, { $facts }.
stream-summary-consumer = { $name } has { $count } pending
stream-items =
    { $count } { $count ->
        [one] item
       *[other] items
    }

## The items of a node's listpack: a short name, and what each means.

stream-item-liveCount = live count
stream-item-liveCount-meaning = How many of the node’s entries are not deleted.
stream-item-deletedCount = deleted count
stream-item-deletedCount-meaning = How many entries are only marked as deleted. Their bytes stay until the whole node goes.
stream-item-fieldCount = field count
stream-item-fieldCount-meaning = How many field names follow.
stream-item-field = field
stream-item-field-meaning = A field name. The first entry’s names are stored once, and entries with the same names leave them out.
stream-item-headerEnd = header end
stream-item-headerEnd-meaning = A zero ends the node’s own header, so that a scan from the newest entry knows where to stop.
stream-item-flags = flags
stream-deletedFlags = flags: deleted
stream-item-flags-meaning = An entry starts here. 1 means deleted, 2 the same field names as the node’s header, and 3 both.
stream-item-millisDelta = ms { $distance }
stream-item-millisDelta-meaning = The first half of the ID, as its distance from that of the node’s first entry.
stream-item-sequenceDelta = seq { $distance }
stream-item-sequenceDelta-meaning = The second half of the ID, as its distance from that of the node’s first entry.
stream-item-value = value
stream-item-value-meaning = A field’s value.
stream-item-itemCount = item count
stream-item-itemCount-meaning = How many items the entry had before this one, so that XREVRANGE can step back over it.
