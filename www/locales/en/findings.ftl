### Findings, in the panel and in the terminal. Each has a title, what was counted, and a remedy.

findings-title = Findings
findings-source = Counted from what the clients sent.
findings-sourceRewound = Counted up to the moment that is shown.
findings-none = Nothing found: no sign of a lost job, a needless scan, polling, or data that only grows.
findings-show = Show
findings-showLabel = Show: { $title }
findings-more = And { $count } more.
findings-inDatabase = { $key } in database { $database }
findings-unsearched =
    { $count ->
        [1] One connection
       *[other] { $count } connections
    } closed after taking an element, when there was too much data to search for a copy of it.

findings-log-note = A MONITOR log shows no replies, no earlier data and no closed connections. It cannot show a lost job, and these figures are of a server that was empty when it began.
findings-log-none = Nothing found: no sign of a needless scan, polling, or data that only grows.
findings-log-title = Possibly: { $title }
findings-log-counts = { $counts } That holds if there was no such data before the log began.

findings-closed-title =
    { $connections ->
        [1] A connection closed after taking a job
       *[other] { $connections } connections closed after taking a job
    }
findings-closed-counts =
    { $count ->
        [1] `{ $client }` popped `{ $element }` from { $key }
       *[other] `{ $client }` popped { $count } elements from { $key }, the last one `{ $element }`,
    } and closed { $time } later, with no write or pop in between. No key held it then.
findings-closed-remedy = If the work was not finished, the job is lost. `BLMOVE` keeps a copy in a second list until `LREM` removes it.

findings-scansAll-title = LREM scans all of { $key }
findings-scansAll-counts = A count of 0 compares every element, however long the list gets. { $foundOne } of { $calls } calls found one match, none found more, and together they compared { $compared }.
findings-scansAll-remedy = A count of 1 stops at the first match from the head, and -1 at the first from the tail.

findings-farEnd-title = LREM searches { $key } from the far end
findings-farEnd-head-counts = { $calls } calls compared { $compared } elements from the head. From the tail, { $fromOtherEnd } would have been enough.
findings-farEnd-head-remedy = A count of -1 starts at the tail.
findings-farEnd-tail-counts = { $calls } calls compared { $compared } elements from the tail. From the head, { $fromOtherEnd } would have been enough.
findings-farEnd-tail-remedy = A count of 1 starts at the head.

findings-rereads-title = LRANGE reads all of { $key } again and again
findings-rereads-counts = { $calls } calls returned { $read } elements. The call before had already returned at least { $repeated } of them.
findings-rereads-remedy = Ask only for the range that you need. `LLEN` gives the length, and `LPOS` finds an element.

findings-polling-title = Polling on { $key }
findings-polling-list-counts = { $empty } of { $pops } pops found nothing.
findings-polling-stream-counts = { $empty } of { $pops } reads found nothing.
findings-polling-list-remedy = `BLPOP`, `BRPOP` and `BLMOVE` wait for the next element instead.
findings-polling-stream-remedy = With `BLOCK`, `XREADGROUP` waits for the next entry instead.
findings-polling-script-remedy = They run in a script, which cannot wait. A blocking command before the script could.

findings-grows-title = { $key } only grows
findings-grows-counts = In { $time }, { $added } were added and none removed. It holds { $length }, and has no lifetime.
findings-grows-list-remedy = If it is a queue, no worker takes from it. If it is a log, `LTRIM` caps it.
findings-grows-stream-remedy = Reading and `XACK` remove nothing. `XADD` with `MAXLEN` caps it.
findings-grows-pattern-counts = In { $time }, { $added } keys were made. None was deleted, and none was given a lifetime.
findings-grows-pattern-remedy = Unless they are meant to stay, delete each when it is done with, or give it a lifetime with `EXPIRE`.

findings-queues = Queues
findings-queues-note = Rates are of the last 10 seconds. A wait runs from push to pop, and p99 is an estimate.
findings-queues-meanNote = Rates are means over the time that each queue was in use. A wait runs from push to pop, and p99 is an estimate.
findings-queue-in = In
findings-queue-out = Out
findings-queue-depth = Depth
findings-queue-waitMean = Mean wait
findings-queue-waitP99 = p99 wait
findings-queue-flow = { $total } · { $rate }/s
findings-queue-unknown = –
