### The picture of a hash, a set or a sorted set. $kind is hash, set or zset.

collection-converted =
    { $cause ->
        [tooMany] more than { $limit }
        [tooLong] over { $limit } B long
        [notAnInteger] not an integer
        [sorted] for SORT
       *[popped] few are left
    }: now { collection-anEncoding }
collection-read = read, and kept
collection-jump = Go to name
collection-noSuchName = Nothing here has that name.
collection-summary = A { collection-type } of { count-members }, stored as { collection-anEncoding }.
collection-bytes-meanings-field = A field’s name. Its value is the next entry.
collection-bytes-meanings-value = The value of the field before it.
collection-bytes-meanings-score = The score of the member before it.
collection-type =
    { $kind ->
        [hash] hash
        [set] set
       *[zset] sorted set
    }
collection-anEncoding =
    { $encoding ->
        [intset] an intset
       *[other] a { $encoding }
    }
count-members =
    { $count } { $kind ->
        [hash]
            { $count ->
                [one] field
               *[other] fields
            }
       *[other]
            { $count ->
                [one] member
               *[other] members
            }
    }
collection-facts =
    { collection-type } of { count-members } · { $accuracy ->
        [exact] { $size }
       *[estimate] { $size } (estimate)
    }
# A real hash table's order depends on a seed that the server draws when it starts.
collection-order =
    { $kind ->
        [zset] lowest score first
       *[other] in no particular order
    }
collection-rows = Rows { $first } to { $last }: { $rows }.
collection-allRows = Its rows: { $rows }.
collection-bytes-title = Inside the { $encoding }
collection-bytes-facts = { $size } bytes, as a real server holds them
collection-bytes-name =
    { $role ->
        [field] field
        [value] value
        [score] score
       *[member] member
    } { $literal }
