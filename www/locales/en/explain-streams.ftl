### The explanations of streams. $ids lists the IDs of $count entries, or the first and the last of many.

entries-founded = There was no `{ $key }`, so it made a new stream.
entries-added = It added entry `{ $id }` at the end of `{ $key }`. A new ID must be above the stream’s last one.
entries-newNode =
    { $cause ->
        [bytes] With it, the last node would have reached its limit of { $limit } B, so the entry began a new one.
       *[other]
            The last node had reached its limit of { $limit } { $limit ->
                [one] entry
               *[other] entries
            }, so the entry began a new one.
    }
entries-deleted =
    { $nodes ->
        [0] It marked { entries-named } as deleted. The bytes stay until every entry in the node is deleted.
       *[other] It deleted { entries-named }. That left { count-nodes } with no live entry, so the memory was freed.
    }
entries-trimmed =
    { $count ->
        [0] It trimmed nothing.
       *[other]
            It trimmed the oldest { $count ->
                [1] entry
               *[other] { $count } entries
            }, { $nodes ->
                [0] by marking only: no whole node could go
               *[other] and freed { count-nodes }
            }.
    }
entries-roughTrim = With `~`, it drops only whole nodes, and stops at its LIMIT, so more may remain than was asked for.
entries-lastIdSet = From now on, a new entry’s ID must be above `{ $id }`. No entry changed.
entries-read = It read { count-entries } from `{ $key }`. Reading removes nothing: any client can read the same again.
entries-groupCreated = Group `{ $group }` has its cursor at `{ $cursor }`. Each later entry will go to just one of its consumers.
entries-groupDestroyed = Group `{ $group }` is gone, with its consumers and what they had pending. The entries stay.
entries-cursorSet = The cursor of `{ $group }` is now at `{ $cursor }`, so what comes after that counts as new.
entries-consumerCreated = `{ $consumer }` joined group `{ $group }`.
entries-consumerRemoved =
    { $entries ->
        [0] `{ $consumer }` left group `{ $group }`.
       *[other] `{ $consumer }` left group `{ $group }`, which forgot the { count-entries } that it had pending.
    }
entries-delivered = Group `{ $group }` gave { entries-named } to `{ $consumer }`, and moved its cursor on.
entries-pending =
    { $count ->
        [1] It is pending until XACK, so if the consumer crashes, another can claim it.
       *[other] They are pending until XACK, so if the consumer crashes, another can claim them.
    }
entries-noAck = With NOACK it adds nothing to the pending list, so nobody would notice a crash.
entries-redelivered = `{ $consumer }` read its own pending { entries-named } again. That counts as another delivery, and moves no cursor.
entries-pendingListed = Pending entries were delivered, but not yet acknowledged. Looking at them changes nothing.
entries-pendingDeleted =
    { $count ->
        [1] One pending entry is no longer in the stream, so the reply has only its ID.
       *[other] { $count } pending entries are no longer in the stream, so the reply has only their IDs.
    }
entries-acknowledged =
    { entries-named } { $count ->
        [1] is
       *[other] are
    } no longer pending in `{ $group }`. Acknowledging deletes nothing from the stream.
entries-forgotten = { entries-named } had been deleted from the stream, and so just stopped being pending.
entries-stoppedLooking = It stopped after looking at { $count } pending entries, ten times its COUNT. Later ones may be idle: call it again from `{ $next }`.
entries-wokeAndRead = `{ $client }` was blocked on `{ $key }`, so Redis woke it: it read up to `{ $id }`, which stays in the stream.
entries-wokeAndGot = `{ $client }` was blocked on `{ $key }`, so Redis woke it: its group gave { entries-named } to `{ $consumer }`.
entries-named =
    { $count ->
        [1] { $ids }
        [2] { $ids }
       *[other] { $count } entries ({ $ids })
    }
entries-claimed = `{ $consumer }` claimed { entries-named }, and is now the one to acknowledge.
entries-claimedFrom = `{ $consumer }` claimed { entries-named } from `{ $from }`, and is now the one to acknowledge.
