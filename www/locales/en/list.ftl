### The picture of a list.

list-facts = { count-entries } · { count-nodes } · { $size } B
list-summary = A { $encoding } of { count-entries } in { count-nodes }.
list-contents = From head to tail: { $values }.
list-jump = Go to index
list-noSuchIndex = Give an index from 0 to { $last }, or from -1 for the tail.
list-nodeByCount = { $count }/{ $limit } · { $size } B
list-nodeBySize = { $size }/{ $limit } B
list-plainNode = plain · { $size } B
list-compressedNode =
    { $form ->
        [plain] plain · { $size } → { $stored } B LZF
       *[packed] { $size } → { $stored } B LZF
    }
list-split = split from one
list-splitAndMerged = split, then merged with a neighbour
list-merged = merged into one
list-compressed = compressed from { $size } B to { $stored } B
list-decompressed = decompressed
list-reopened = unpacked for this, then compressed again
list-trimmed =
    { $head ->
        [0] cut { $tail } from the tail
       *[other]
            { $tail ->
                [0] cut { $head } from the head
               *[other] cut { $head } from the head and { $tail } from the tail
            }
    }
list-linked =
    { $cause ->
        [large] plain node: too big to pack
       *[other] no room, so a new node
    }
list-converted =
    { $to ->
        [listpack] small again: back to a listpack
       *[quicklist]
            { $cause ->
                [entries]
                    over { $limit } { $limit ->
                        [one] entry
                       *[other] entries
                    }: now a quicklist
                [bytes] over { $limit } B: now a quicklist
                [large] too big to pack: now a quicklist
                [plain] beside a plain node: now a quicklist
               *[none] now a quicklist
            }
    }
list-memory-payload = payload
list-memory-payload-detail = the elements themselves
list-memory-entries = entry overhead
list-memory-entries-detail = encodings and backlens
list-memory-nodes = node overhead
list-memory-nodes-detail = headers and links
list-memory-key = key
list-memory-key-detail = its name and object
list-memory-saved = compression
list-memory-saved-detail = saved by LZF
list-memory-total-detail = exact · { NUMBER($size, maximumFractionDigits: 1) } B per entry
