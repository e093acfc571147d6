### The lab that sizes a list.

size-lead = Describe a list, or open a DUMP of your own. The engine builds it under each setting, and weighs it.
size-key = Name of the key
size-count = Number of elements
size-length = Bytes in each
size-sample = Or samples, one on a line
size-sampleRule = Samples are used in turn, and { "{n}" } counts from 1. Whole numbers are stored in less room than text.
size-badCount = Give a whole number of elements, from 1 to { $most }.
size-badLength = Give an element from 1 to { $most } bytes.

size-byDefault = With Redis’s default settings
size-asDumped = With the nodes that it had, uncompressed
size-usage = by MEMORY USAGE
size-allocated = with the allocator’s rounding
size-exactly =
    { $nodes ->
        [one] { $bytes } B in { $nodes } node, { $each } B per element
       *[other] { $bytes } B in { $nodes } nodes, { $each } B per element
    }
size-about =
    { $nodes ->
        [one] About { $nodes } node, { $each } B per element
       *[other] About { $nodes } nodes, { $each } B per element
    }
size-roundingAdds = { $percent }% more, with jemalloc. Fragmentation comes on top.
size-partlyBuilt = Only a part of this list was built, to answer quickly.
size-buildAll = Build all of it, for exact figures
size-tooLarge = This list is too large to build in a browser tab, so only a part of it was built.

size-table = With other settings
size-nodeSize = Node size
size-fill-entries = { $entries } entries
size-fill-kilobytes = { $kilobytes } KB
size-fill-default = { $kilobytes } KB, the default
size-depth =
    { $depth ->
        [0] Not compressed
       *[other] Compress depth { $depth }
    }
size-roughly = ≈ { $size }
size-less = { $share } less
size-more = { $share } more
size-detail =
    { $nodes ->
        [one] { $nodes } node, { $allocated } with rounding
       *[other] { $nodes } nodes, { $allocated } with rounding
    }
size-noCompression = What compression saves depends on your real data, and repeated samples would promise far too much. Open a DUMP to see it.
size-meaning = The rows are list-max-listpack-size, and a depth is list-compress-depth. A node of 128 entries also stops at 8 KB. Figures are MEMORY USAGE with SAMPLES 0 on a 64-bit Redis 8.8, after single RPUSHes.
size-csv-bytes = Bytes
size-csv-allocated = Bytes with rounding
size-csv-nodes = Nodes
size-csv-each = Bytes per element
size-csv-basis = Basis
size-csv-count = Elements
size-csv-length = Element length
size-csv-sample = First sample

size-dump-title = Weigh a list from your own server
size-dump-how = Run this, and open the file. It stays in your browser.
size-dump-open = Open a DUMP…
size-dump-label = Output of DUMP
size-dump-paste = Or paste what redis-cli --no-raw DUMP prints
size-dump-elements =
    { $count ->
        [one] Your DUMP has { $count } element.
       *[other] Your DUMP has { $count } elements.
    }
size-dump-keyRule = A DUMP does not hold its key’s name, which takes room too. Check the name above.
size-dump-close = Close the DUMP
size-dump-inside = Inside your list
size-origin-older = This DUMP comes from an older Redis or Valkey. It is shown as Redis 8.8 would hold it, so your server’s own figure will differ.
size-origin-before-listpacks = This DUMP comes from a Redis older than 7.0, which has no listpacks. It is shown as Redis 8.8 would hold it, so your server’s own bytes and figure will differ.
size-origin-valkey = This DUMP comes from Valkey 9. It is shown as Redis 8.8 would hold it, so your server’s own figure will differ.
size-problem-no-key = This DUMP is empty or (nil), so that server has no such key.
size-problem-damaged = That is not a whole DUMP: its checksum is wrong. Save it with the command above, or paste the whole line with its quotes. PowerShell changes raw output, so use --no-raw there.
size-problem-newer = This DUMP comes from a server that is newer than Redis 8.8 and Valkey 9.
size-problem-no-list = That key holds something other than a list.
size-problem-too-large = This DUMP is over the limit of 64 MB. COPY the list, LTRIM the copy, and dump that.
size-problem-unreadable = The file could not be read.
size-problem-refused = This DUMP could not be opened. RESTORE says: { $reason }
