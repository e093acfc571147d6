### Groups of keys, and formatted payloads.

keys-count =
    { $count } { $kind ->
        [list] { $count ->
            [one] list
           *[other] lists
        }
        [stream] { $count ->
            [one] stream
           *[other] streams
        }
        [hash] { $count ->
            [one] hash
           *[other] hashes
        }
        [set] { $count ->
            [one] set
           *[other] sets
        }
        [zset] { $count ->
            [one] sorted set
           *[other] sorted sets
        }
       *[string] { $count ->
            [one] string
           *[other] strings
        }
    }
keys-showingLatest = showing { $key }, the last written
keys-showing = showing { $key }
keys-noneLeft = all have gone
keys-all = All
keys-allLabel = All keys of { $pattern }
keys-list = List
keys-close = Close
keys-payload = JSON
keys-payloadNote = formatted, as it was when you opened it
