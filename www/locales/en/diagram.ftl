### The diagram. Each type of value has its own file beside this one.

diagram-label = Diagram of the keys
diagram-empty-title = No keys yet
diagram-empty-invitation = Push a few elements, and watch Redis pack them into a list:
diagram-empty-served = Point your programs at the address at the top of this page, and their queues will appear here.
diagram-zoomHint = Choose a node or a row to see its bytes.
diagram-save = Save as SVG
diagram-pictureHelp = Nodes. The arrow keys choose an entry, and Enter opens its bytes.
diagram-overview-title = Keyspace
diagram-overview-count =
    { $count } { $count ->
        [one] key
       *[other] keys
    }
diagram-overview-filter = Filter keys
diagram-overview-range =
    { $total ->
        [0] none match
       *[other] { $first }–{ $last } of { $total }
    }
diagram-overview-previous = Previous keys
diagram-overview-next = Next keys
diagram-overview-awaited = { $count } waiting
diagram-tools-memory = Memory
diagram-tools-bytes = Bytes
diagram-table-slider = Place in the table
diagram-table-previous = Previous rows
diagram-table-next = Next rows
diagram-table-shown = { $count } of { $total } shown
diagram-table-at = row { $row } of { $total }
diagram-strip-label = Place in the list
diagram-strip-caption =
    { $perBar ->
        [1] All { count-nodes }.
       *[other] All { count-nodes }, about { $perBar } to a bar.
    } Taller is fuller. Drag to move.
diagram-strip-at = node { $node } of { $total }
diagram-missing = no such key
diagram-expiresIn = expires in { $time }
diagram-expired = expired
diagram-cost = visited { count-nodes }, { count-entries }
diagram-waiting =
    { $count ->
        [1] 1 client waiting
       *[other]
            { $count } clients waiting{ $served ->
                [inTurn] , served in this order
               *[together] { "" }
            }
    }
diagram-head = HEAD · left
diagram-tail = right · TAIL
diagram-headShort = HEAD
diagram-tailShort = TAIL
diagram-foldedEntries = { $count } more
diagram-emptySlot = empty
diagram-wrongTypeSlot = string
diagram-place =
    { $place }{ ORDINAL($place) ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    }
diagram-noTimeout = no timeout
diagram-timeLeft = { $time } left
diagram-got = got { $value }
diagram-woken = woken
diagram-timedOut = timed out
diagram-unblocked = unblocked
diagram-summary-nothingToTake = Nothing to take.
diagram-summary-waiters =
    { $count } { $count ->
        [one] client
       *[other] clients
    } waiting, first { $names }.
diagram-table-help = Table. The arrow keys choose a row.
diagram-table-helpWithBytes = Table. The arrow keys choose a row, and Enter opens its bytes.
diagram-foldedNodes = in { count-nodes }
diagram-crowd = more
separator-then = { ", then " }
