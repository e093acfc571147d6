### The lab that compares lists with streams.

versus-lead = Either can carry messages. Five comparisons show what a stream costs, and what it gives in return.
versus-steps = Steps
versus-memory-name = Memory
versus-memory-question = What do 100,000 messages take?
versus-memory-method = MEMORY USAGE of a list, and of a stream with one field in each entry, at default settings.
versus-enqueue-name = Enqueue rate
versus-enqueue-question = How fast can they be filled?
versus-enqueue-method = 200,000 messages of 64 B, pipelined in batches of 2,000. In your browser there is no network, no socket and no disk, so the figure there tells of this page’s engine and your processor, not of your server.
versus-wakeUp-name = Wake-up delay
versus-wakeUp-question = How soon does a blocked consumer get a message?
versus-wakeUp-method = 500 messages, 4 ms apart, to one consumer that takes one at a time. A browser cannot tell what your network does: here it is a fixed round trip, with no jitter or loss. Set it to what redis-cli --latency shows.
versus-crash-name = A crash
versus-crash-question = What if a consumer crashes with a message in hand?
versus-crash-method = Alice takes order-1, and crashes before she has dealt with it. Then Bob looks for it.
versus-readers-name = Readers and replay
versus-readers-question = What if two services need every message?
versus-readers-method = Billing and audit each want order-1. Later, someone wants to read it again.
versus-size = Message size
versus-bytes = B
versus-roundTrip = Network round trip
versus-measuring = Measuring…
versus-again = Measure again
versus-next = Next: { $step } →

versus-ours = In your browser
versus-theirs = On a real Redis { $version }, over loopback
versus-notMeasured = The real server was measured at the slider’s own stops.
versus-kind-list = List
versus-kind-stream = Stream

versus-memoryAlike = Beside its own bytes, a message costs { $list } B in a list and { $stream } B in a stream: too little to matter at this size. A list shrinks as it is read; a stream keeps its entries until it is trimmed.
versus-memoryMore = Beside its own bytes, a message costs { $list } B in a list and { $stream } B in a stream: { $share } more in all. A list shrinks as it is read; a stream keeps its entries until it is trimmed.
versus-extrapolated = { $count } messages were stored, and that was scaled up.

versus-push-list = List, RPUSH
versus-push-stream = Stream, XADD
versus-perSecond = { $rate } a second
versus-enqueueVerdict = On the real server, the list filled { $ratio } times as fast as the stream. Without batches, each message would wait for a round trip, and that would set the rate for both.

versus-read-list = List, BLPOP
versus-read-stream = Stream, XREADGROUP
versus-receipt = Then XACK
versus-percentiles = p50 { $p50 } · p99 { $p99 }
versus-lagging-none = Both wake as soon as the message is there. The stream’s consumer then spends one more round trip on XACK. Raise the round trip past 2 ms to see when that starts to matter.
versus-lagging-stream = With XACK, each message takes two round trips, which is more than the 4 ms between them, so the stream’s consumer falls behind. Reading several at once, or pipelining the XACK, cures that.
versus-lagging-both = One round trip is now longer than the 4 ms between messages, so both fall behind, and the stream’s consumer much further. Take several messages at once, or add consumers.

versus-crashes = { $client } crashes
versus-session-list = Session with a list
versus-session-stream = Session with a stream
versus-verdict-crash-list = order-1 is gone: the pop removed the only copy. BLMOVE and a reaper would have kept it.
versus-verdict-crash-stream = order-1 stays pending until it is acknowledged, so Bob can claim it.
versus-verdict-readers-list = Billing gets the order and audit gets nothing. Nothing is left to read again.
versus-verdict-readers-stream = Each group gets every entry, and the entry is still there afterwards.
versus-agrees = ✓ A real Redis { $version } printed the same replies.
versus-differs = A real Redis { $version } printed other replies.

versus-choose-list = Choose a list
versus-choose-list-when = Each message has one reader, and either a lost message is no harm or you run a processing list and a reaper. A list is smaller, and cleans up after itself.
versus-choose-stream = Choose a stream
versus-choose-stream-when = A crash must not lose a message, several services read the same ones, or you need replay. Trim the stream, and make handlers safe to run twice.
versus-realServer = How the real server was measured
versus-realServer-method = { $cores } cores of { $processor }, { $system }, load average { $load } at the start. One Node { $node } client on the same machine, over loopback TCP, with persistence off. A rate is the median of { $runs } runs. scripts/bench/real-server.js measures it all again.
