### The explanations of hashes, sets and sorted sets. $kind is hash, set or zset.

members-created = There was no `{ $key }`, so it made a new { collection-type }.
members-emptied = That left `{ $key }` empty, so the key is gone.
members-added = It added { members-named } to `{ $key }`.
members-removed = It removed { members-named } from `{ $key }`.
members-changed =
    It set the { $kind ->
        [hash] value
       *[other] score
    } of { members-named } in `{ $key }`.
members-woken =
    `{ $client }` was blocked on `{ $key }`, so Redis woke it: it took { $count } { $count ->
        [one] member
       *[other] members
    }.
members-tradeOff = That is quicker to search when large, but takes more memory.
members-staysLarge = Unlike a list, it does not change back when it shrinks.
members-lookedUp =
    { $asked ->
        [1]
            It looked for that name in `{ $key }`, and { $found ->
                [0] did not find
               *[other] found
            } it.
       *[other] It looked for { $asked } names in `{ $key }`, and found { $found }.
    }
members-lookups-intset = An intset is in order, so Redis searches it by halves.
members-lookups-listpack = A listpack has no index, so Redis steps through it from the start.
members-lookups-hashtable = A hashtable leads straight to a name, however many there are.
members-lookups-skiplist = Beside the skiplist, a hashtable leads straight to each name.
members-read =
    It read { $count } { $count ->
        [one] row
       *[other] rows
    } of `{ $key }`.
members-readNothing = It found nothing in that part of `{ $key }`.
members-rangeCounted =
    `{ $key }` has { $count } { $count ->
        [one] member
       *[other] members
    } in that range.
members-picked = Chance decides what it gets from `{ $key }`.
members-combined =
    It worked out the { $combination ->
        [union] union
        [intersection] intersection
       *[difference] difference
    } of { $count } { $count ->
        [one] key
       *[other] keys
    }.
# One by its name, or several by their number, as the object of a verb.
members-named =
    { $count ->
        [1]
            the { $kind ->
                [hash] field
               *[other] member
            } `{ $text }`
       *[other] { count-members }
    }
members-ranked-new = Its score, { $score }, puts it at rank { $rank }, counted from 0 for the lowest.
members-ranked-same = That score, { $score }, leaves it at rank { $rank }.
members-ranked-moved = That score, { $score }, moves it from rank { $before } to rank { $rank }.
members-poppedOne =
    It took `{ $text }`, which had the { $end ->
        [head] lowest
       *[tail] highest
    } score in `{ $key }`.
members-popped =
    It took { $count } { $count ->
        [one] member
       *[other] members
    } from `{ $key }`, { $end ->
        [head] lowest
       *[tail] highest
    } score first.
members-converted-tooMany =
    As { $from ->
        [intset] an intset
       *[other] a listpack
    }, a { collection-type } holds at most { count-members }, and this command asked it to hold more, so `{ $key }` became { collection-anEncoding }.
members-converted-tooLong = As a listpack, a { collection-type } holds no text over { $limit } B, and this one has { $size } B, so `{ $key }` became { collection-anEncoding }.
members-converted-notAnInteger = An intset holds only integers, so `{ $key }` became { collection-anEncoding }.
members-converted-sorted = SORT reads a sorted set only as a skiplist, so `{ $key }` became { collection-anEncoding }.
members-converted-popped = When SPOP leaves only a few members, Redis builds a new set of them, so `{ $key }` became { collection-anEncoding }.
