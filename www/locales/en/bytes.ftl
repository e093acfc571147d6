### The byte and bit view.

bytes-title =
    { $nodes ->
        [1] Inside the node
       *[other] Inside node { $node }
    }
bytes-gone = No node here now
bytes-previous = Previous node
bytes-next = Next node
bytes-close = Zoom out
bytes-held = Held as LZF:
bytes-unpacked = which unpacks to:
bytes-parts-header = header
bytes-parts-terminator = end
bytes-parts-bare = the element
bytes-parts-intsetHeader = header
bytes-showRest =
    +{ $count } { $side ->
        [earlier] earlier
       *[later] later
    } bytes
bytes-size =
    { $size } { $size ->
        [one] byte
       *[other] bytes
    }
bytes-content =
    { $form ->
        [plain] one bare element
       *[packed] one listpack
    }: { bytes-size }
bytes-facts = { bytes-content }, as a real server holds them
bytes-factsCompressed = { bytes-content }, compressed to { $stored }

## Short captions under the bytes of a field. $form is an entry's encoding, such as int13 or str6.

bytes-field-total = total { $amount } B
bytes-field-width = { $amount } B each
bytes-field-many = many
bytes-field-backlen = back
bytes-field-terminator = stop
bytes-form =
    { $form ->
        [int7] 7-bit integer
        [int13] 13-bit integer
        [int16] 16-bit integer
        [int24] 24-bit integer
        [int32] 32-bit integer
        [int64] 64-bit integer
        [str6] short string
        [str12] medium string
       *[str32] long string
    }

## Short captions under a run of bits.

bytes-run-total = total size { $amount }
bytes-run-count = count { $amount }
bytes-run-width = width { $amount }
bytes-run-length = length { $amount }
bytes-run-backlen = backlen { $amount }
bytes-run-integer = value { $value }
bytes-run-terminator = terminator

## The sentences under the bits.

bytes-tag =
    { $form ->
        [int7] The first bit says
        [int13] The first three bits say
        [str6] The first two bits say
        [str12] The first four bits say
       *[other] The first byte says
    } “{ bytes-form }”
bytes-about-text = { bytes-tag }; the next give its length, { bytes-size }.
bytes-about-shortInteger = { bytes-tag }; the rest hold the number { $value }.
bytes-about-longInteger = { bytes-tag }; the next { bytes-size }, lowest first, hold the number { $value }.
bytes-about-saving = As text it would take { bytes-size }, not { $stored }.
bytes-about-backlen = The backlen, { $amount }, lets a scan from the tail step back over it.
bytes-about-longBacklen = Each of its bytes holds seven bits; a leading 1 means “more to the left”.
bytes-about-header =
    Four bytes give the listpack's size, { $size }, and two its number of entries, { $count ->
        [65535] or here “too many: walk to count”
       *[other] { $count }
    }. The lowest byte of each comes first.
bytes-about-intsetHeader = Four bytes give the width of every integer, { bytes-size }, and four their number, { $count }. The lowest byte of each comes first.
bytes-about-intsetInteger = These { bytes-size }, lowest first, hold the number { $value }. The integers are in order, so Redis can search them by halves.
bytes-about-terminator = Eight ones end every listpack. No entry starts with them, so a scan knows where to stop.
bytes-about-bare = This element is too big for a listpack, so its node holds just its bytes: no header, encoding or backlen.
