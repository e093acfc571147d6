### The explanation of a command. Each sentence has to make sense to someone who has read nothing else.

explain-titles-own = What { $command } did
explain-titles-other = What { $client }’s { $command } did
explain-titles-waitEnd = Why { $client } stopped waiting
explain-titles-expiry = A key expired
explain-cost-caption = Work on lists and streams: counted, not timed. Log scale.
explain-cost-labels-nodesVisited =
    node { $count ->
        [one] visit
       *[other] visits
    }
explain-cost-labels-entriesScanned =
    { $count ->
        [one] entry
       *[other] entries
    } scanned
explain-cost-labels-bytesMoved =
    { $count ->
        [one] byte
       *[other] bytes
    } moved
explain-keys-renamed = The value of `{ $from }` now goes by `{ $to }`. Nothing in it was copied.
explain-keys-copied = It copied the whole value of `{ $from }` to `{ $to }`.
explain-keys-stored = It stored a new value at `{ $key }`.
explain-keys-emptied = That left `{ $key }` empty, and Redis keeps no empty list: the key is gone.
explain-keys-deleted =
    { $others ->
        [0] `{ $key }` is gone.
        [1] `{ $key }` and one other key are gone.
       *[other] `{ $key }` and { $others } other keys are gone.
    }
explain-keys-expired = The time to live of `{ $key }` ran out, so Redis deleted it.
explain-keys-expiredAtOnce = That expiry time has already passed, so there is no `{ $key }` now.
explain-keys-expirySet = It set the time to live of `{ $key }`: how long until Redis deletes it.
explain-keys-expiryCleared = `{ $key }` no longer has a time to live, so it will not expire.
explain-elements-founded = There was no `{ $key }`, so it made a new list, with { explain-run }.
explain-elements-pushed = It added { explain-run } at the { explain-end } of `{ $key }`.
explain-elements-popped = It took { explain-run } from the { explain-end } of `{ $key }`.
explain-elements-moved = It moved `{ $text }` from `{ $from }` to `{ $to }` in one step, so no client can see it in both or in neither.
explain-elements-rotated = It took `{ $text }` off `{ $key }` and put it back at the { explain-end }, in one step.
explain-elements-inserted = `{ $text }` is now at index { $index }.
explain-elements-replaced = Index { $index } now holds `{ $text }`.
explain-elements-removed = It removed { explain-run }.
explain-elements-sorted =
    It read the whole of `{ $key }`, and sorted a copy of its { $count } { $count ->
        [one] element
       *[other] elements
    }.
explain-walks-searched = A list cannot look a value up, so it compared { count-entries }, one by one from the { explain-end }.
explain-walks-noMatch = Nothing matched.
explain-walks-hopped = To reach index { $index } it began at the { explain-end }, the nearer end, and hopped over { count-nodes } without reading inside.
explain-walks-reached = Index { $index } is in the { explain-end } node, so there was no node to hop over.
explain-walks-inListpack = The list was one block, a listpack, in which Redis reaches an index by stepping from entry to entry.
explain-walks-read =
    { $count ->
        [1] It read the entry at index { $start }.
       *[other] It read { $count } entries, from index { $start } on.
    }
explain-nodes-hadRoom = There was room in a block that the list already had, so none had to be added.
explain-nodes-oneListpack = A small list is one block of bytes, a listpack.
explain-nodes-grew =
    The list’s one block would pass { $cause ->
        [plain] its limit
        [entries]
            { $limit } { $limit ->
                [one] entry
               *[other] entries
            }
       *[other] { $limit } B by Redis’s reckoning
    }, so it became a quicklist: a chain of nodes.
explain-nodes-shrank = Only one node was left, within half the limit, so the list turned back into a single block, a listpack.
explain-nodes-linkedAtEnd = The { explain-end } node { explain-full }, so a new one was linked.
explain-nodes-linkedOften = The { explain-end } node had no room { $count } times, and each time a new one was linked.
explain-nodes-linkedBeside = The node there { explain-full }, and no neighbour on that side could take the value, so a new node was linked.
explain-nodes-plain = A value of { $size } B is larger than a whole node ({ $limit } B), so it got a plain node to itself.
explain-nodes-split = The node there { explain-full }, so it was split in two at that place, and the new value joined one of the halves.
explain-nodes-splitAroundPlain = The node there was split in two, to let it in between.
explain-nodes-merged =
    { $count ->
        [1] Then two neighbouring nodes were small enough to fit in one, so they merged.
       *[other] Then two neighbouring nodes were small enough to fit in one, so they merged ({ $count } times).
    }
explain-nodes-notMerged = No two nodes nearby fit in one, so none merged.
explain-nodes-dropped =
    { $count ->
        [1] One node was
       *[other] { $count } nodes were
    } left empty and unlinked.
explain-nodes-compressed =
    { $count ->
        [1] One node away from the ends was
       *[other] { $count } nodes away from the ends were
    } compressed, from { $size } B to { $stored } B.
explain-nodes-reopened =
    { $count ->
        [1] One compressed node
       *[other] { $count } compressed nodes
    } had to be unpacked for this, then packed again.
explain-nodes-decompressed =
    { $count ->
        [1] One compressed node was
       *[other] { $count } compressed nodes were
    } unpacked, and left that way.
explain-waits-blocked-element = There was nothing to take from { $keys }, so the client is blocked.
explain-waits-blocked-member = There was no member to take from { $keys }, so the client is blocked.
explain-waits-blocked-entry = There was nothing new in { $keys }, so the client is blocked. Outside a group, every reader gets each entry.
explain-waits-blocked-groupEntry = There was nothing new in { $keys }, so the client is blocked. Within a group, only one reader gets each entry.
explain-waits-place =
    On `{ $key }` it is { $ahead ->
        [0] first in line
        [1] in line behind one other
       *[other] in line behind { $ahead } others
    }.
explain-waits-noTimeout = It has no timeout. Redis serves other clients meanwhile.
explain-waits-timeout = It gives up after { $seconds } s. Redis serves other clients meanwhile.
explain-waits-didNotWait = { $command } found nothing, and did not wait: nothing can block inside a script or EXEC.
explain-waits-afterTheEnd = Blocked clients are served only once it has ended.
explain-waits-first = `{ $client }` had waited longest for an element of `{ $key }`.
explain-waits-next = Next in line on `{ $key }` was `{ $client }`.
explain-waits-woke = `{ $client }` was blocked on `{ $key }`, so Redis woke it.
explain-waits-took = `{ $client }` was blocked on `{ $key }`, so Redis woke it: it took { explain-run }.
explain-waits-moved = `{ $client }` was blocked on `{ $key }`, so Redis woke it: it moved `{ $text }` to `{ $to }`.
explain-waits-failed = `{ $client }` was blocked on `{ $key }`, so Redis woke it: its command failed with `{ $error }`.
explain-waits-moreWoken =
    { $count ->
        [1] One more client was
       *[other] { $count } more clients were
    } woken.
explain-waits-stillBlocked =
    { $others ->
        [0] There was nothing new for `{ $client }`, so it is still blocked.
        [1] There was nothing new for `{ $client }` or for one other reader, so they are still blocked.
       *[other] There was nothing new for `{ $client }` or for { $others } other readers, so they are still blocked.
    }
explain-waits-noneLeft =
    Nothing was left for the other { $count ->
        [1] client
       *[other] { $count } clients
    } in line on `{ $key }`.
explain-waits-timedOut = Its timeout ran out before { $keys } had anything for it, so the client left the line with nothing.
explain-waits-unblocked = `{ $client }` had to stop waiting, with nothing.
explain-transaction-ran =
    It ran { $count } { $count ->
        [one] command
       *[other] commands
    } with no other client in between.
explain-transaction-inGeneral = It ran the queued commands with no other client in between.
explain-script-ran =
    The script called { $count } { $count ->
        [one] command
       *[other] commands
    }, and ran as one step: no other client could act or look in between.
explain-script-inGeneral = A script runs as one step: no other client can act or look in between.
explain-script-failed = Then it failed. Redis undoes nothing, so what it had changed stays changed.
explain-andMore = And so on.
explain-stepThrough = Step through it
explain-tooMuch = It made too many changes to list them all.
explain-noChange = It changed no key.
explain-remarks-filled = It pushed generated values at the tail, one at a time.
explain-remarks-counted = Redis keeps count as entries come and go, so it had nothing to walk, however many there are.
explain-remarks-multi = From here on, this client’s commands are only queued. EXEC runs them all at once.
explain-remarks-exec = From here on, this client’s commands are no longer queued.
explain-reasons-noKeyToDelete = There was no such key to delete.
explain-reasons-noList = There is no such list. A missing key counts as an empty one.
explain-reasons-noListToPop = It took nothing. A missing key counts as an empty list, and this command does not wait; BLPOP would.
explain-reasons-noListToMove = The source has nothing to move, so neither key changed. BLMOVE would wait.
explain-reasons-noListToPushTo = There is no such list, and the X means “only if it exists”, so nothing was pushed.
explain-reasons-zeroCount = The key exists, but the count asks for none of its entries.
explain-reasons-noSuchIndex = The list exists, but no element lies there. Indexes run from 0 at the head to -1 at the tail, and a range runs that way too.
explain-reasons-noCollection = There is no such key. A missing key counts as an empty one.
explain-reasons-noSuchMember = The key exists, but holds nothing that matches.
explain-reasons-alreadyMembers = The set had every one of those already, so no member was added.
explain-reasons-scoresUnchanged = No score changed: each member had that score already, or an option ruled it out.
explain-reasons-conditionNotMet = The condition on which fields exist did not hold, so nothing was set.
explain-reasons-noStream = There is no such stream.
explain-reasons-noStreamToAddTo = There is no such stream, and NOMKSTREAM forbids making one.
explain-reasons-noGroup = The stream has no such group, so nothing changed.
explain-reasons-noSuchEntry = No live entry has any of those IDs.
explain-reasons-noEntryInRange = No entry lies in that range.
explain-reasons-backwardRange = That range ends before it starts. XRANGE takes the lower ID first, and XREVRANGE the higher.
explain-reasons-noNewEntry = No entry comes after that ID. With BLOCK, a client would wait for one, unless inside a script or EXEC.
explain-reasons-noUndeliveredEntry = There was nothing to give: `>` asks for what comes after the group’s cursor.
explain-reasons-noOwnPendingEntry = An ID asks for this consumer’s own pending entries after it, and there were none. `>` asks for new entries.
explain-reasons-notPending = None of those IDs was pending in that group, so nothing changed.
explain-reasons-notClaimable = Nothing was claimed: an entry must be in the stream, pending, and idle for at least the time given.
explain-reasons-noneIdle = Nothing was claimed: no pending entry from that ID on had been idle for long enough.
# Some elements, as the object of a verb. $value is "same" if they all equal $text.
explain-run =
    { $value ->
        [same]
            { $count ->
                [1] `{ $text }`
               *[other] { $count } copies of `{ $text }`
            }
       *[various]
            { $count ->
                [1] one element
               *[other] { $count } elements
            }
    }
explain-end =
    { $end ->
        [head] head
       *[tail] tail
    }
explain-trimmed-all = No element of `{ $key }` lies in that range, so it kept none.
explain-trimmed-nothing = All of `{ $key }` lies in that range, so it cut nothing.
explain-trimmed-oneEnd =
    It cut { $count ->
        [1] one element
       *[other] { $count } elements
    } off the { explain-end } of `{ $key }`.
explain-trimmed-bothEnds =
    It cut { $head ->
        [1] one element
       *[other] { $head } elements
    } off the head and { $tail ->
        [1] one element
       *[other] { $tail } elements
    } off the tail of `{ $key }`.
# Why a node had no room. $limit is in entries or in bytes, as $cause says.
explain-full =
    { $cause ->
        [entries]
            had reached its limit of { $limit } { $limit ->
                [one] entry
               *[other] entries
            }
        [bytes] would pass its limit of { $limit } B (Redis reckoned { $size } B)
        [large] cannot hold a value of { $size } B
       *[plain] is a plain node, which holds one oversized value and nothing else
    }
