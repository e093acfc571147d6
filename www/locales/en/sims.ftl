### The panel of simulated clients.

sims-title = Simulated clients
sims-add = + Add
sims-addLabel = Add a simulated client
sims-recipes-producer = Producer: RPUSH jobs
sims-recipes-blocking-worker = Blocking worker: BLPOP
sims-recipes-polling-worker = Polling worker: LPOP
sims-recipes-processing-list-worker = Processing-list worker: BLMOVE
sims-recipes-reaper = Reaper for the processing list
sims-recipes-leasing-worker = Worker with a lease: BLMOVE, SET
sims-recipes-lease-reaper = Reaper for ended leases
sims-recipes-stream-producer = Stream producer: XADD
sims-recipes-stream-consumer = Stream consumer: XREADGROUP
sims-recipes-claimer = Claimer: XAUTOCLAIM
sims-recipes-feed-writer = Feed writer: LPUSH, LTRIM
sims-recipes-limited-task = Limited tasks: five, two at a time
sims-jobs = Jobs
sims-controls-edit = Edit
sims-controls-pause = Pause
sims-controls-resume = Resume
sims-controls-crash = Crash
sims-controls-restart = Restart
sims-controls-remove = Remove
sims-controlLabel = { $control } { $client }
sims-phases-ready = running
sims-phases-sleeping = sleeping
sims-phases-working = working
sims-phases-inTransit = in transit
sims-phases-finished = finished
sims-phases-waiting = blocked
sims-phases-paused = paused
sims-phases-crashed = crashed
sims-phases-stopped = stopped
sims-holding = holds { $job }
sims-dropped-lost = lost { $job }
sims-dropped-lost-unseen = lost a job
sims-dropped-kept = { $job } was not lost
sims-dropped-kept-unseen = its job was not lost
sims-unshown =
    { $count } more { $count ->
        [one] client
       *[other] clients
    } not shown
sims-showMore = Show more
sims-charts-toggle = Charts
sims-charts-label = Charts of the simulated jobs
sims-charts-backlog = Backlog
sims-charts-jobs = jobs waiting
sims-charts-wait = Wait
sims-charts-utilisation = Workers busy
sims-charts-overall = { $share } overall
sims-charts-empty = Found nothing
sims-charts-commands = commands/s
sims-charts-from = { $seconds } s ago
sims-charts-to = now
sims-editor-label = Steps of { $client }
sims-editor-count = Copies
sims-editor-apply = Apply
sims-editor-applyEffect = Starts these clients afresh. They drop any job in hand.
sims-editor-cancel = Cancel
sims-editor-mistake =
    { $line ->
        [0] { $message }
       *[other] Line { $line }: { $message }
    }
sims-editor-nameTaken = A copy would replace { $name }, which has its own steps. Remove it, or use fewer copies.
sims-counts-sent = sent
sims-counts-sent-meaning = Each is in exactly one of the other counts
sims-counts-waiting = waiting
sims-counts-waiting-meaning = Redis has it, and no client does
sims-counts-inProgress = in progress
sims-counts-inProgress-meaning = A client has taken it
sims-counts-done = done
sims-counts-done-meaning = Its work was finished once
sims-counts-lost = lost
sims-counts-lost-meaning = Never done, and nobody has it any more
sims-counts-doneTwice = done twice
sims-counts-doneTwice-meaning = Its work was finished more than once
sims-guide-assign = keeps the reply; nil ends the round
sims-guide-variables = that reply, the round, the client
sims-guide-durations = fixed, or in a range; ~1s is a mean
sims-guide-rounds = ends after 100; sleeps every 5th
sims-guide-backoff = sleeps after a nil
sims-guide-network = delays each way
sims-guide-crash = crashes by itself
sims-guide-restart = and comes back
