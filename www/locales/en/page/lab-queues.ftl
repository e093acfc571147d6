### The lab of queue designs.

queues-lead = Four ways to run a job queue. Each gets the same jobs and the same crashes. Change a setting, and see what each one loses, repeats and keeps waiting.
queues-setting-rate = Jobs arriving
queues-setting-workers = Workers
queues-setting-work = Mean work per job
queues-setting-uptime = A worker crashes every
queues-setting-poll = Polling interval
queues-setting-timeout = Take a job back after
queues-never = never
queues-load = The jobs need about { $share } of the workers’ time.
queues-overload = The jobs need about { $share } of the workers’ time. No design can keep up.
queues-reroll = Run { $seed } · roll the dice again
queues-try = Try:
queues-case-usual = Crashing workers
queues-case-calm = No crashes
queues-case-slow = Jobs that outlast the timeout
queues-case-overload = Too few workers

queues-polling-name = Polling
queues-polling-commands = LPOP, then sleep
queues-polling-story = Jobs wait for the next poll, and a crash loses the job in hand.
queues-blocking-name = Blocking pop
queues-blocking-commands = BLPOP or BRPOP
queues-blocking-story = No polling delay, but a crash still loses the job in hand.
queues-moving-name = Move and reap
queues-moving-commands = BLMOVE, LREM
queues-moving-story = A second list keeps the job. A reaper puts it back when its lease ends.
queues-group-name = Consumer group
queues-group-commands = XREADGROUP, XACK
queues-group-story = The stream keeps the job pending. A claimer takes it over when it is overdue.

queues-outOf =
    { $jobs ->
        [one] Of { $jobs } job in 5 minutes
       *[other] Of { $jobs } jobs in 5 minutes
    }
queues-count-lost = lost
queues-count-doneTwice = done twice
queues-count-unfinished = not finished
queues-waits = Jobs wait { $mean } on average.
queues-open = Open in the playground
queues-openLabel = Open in the playground: { $design }
queues-opened = “{ $design }” at the end of the lab’s run. Drag the timeline back to watch it work.

queues-overTime = Over time
queues-start = start
queues-end = 5 min
queues-chart-lost = Lost
queues-chart-lost-note = jobs so far
queues-chart-twice = Done twice
queues-chart-twice-note = jobs so far
queues-chart-backlog = Backlog
queues-chart-backlog-note = jobs waiting
queues-chart-throughput = Throughput
queues-chart-throughput-note = jobs a second

queues-table = The whole run
queues-figure-sent = Jobs sent
queues-figure-done = Done once
queues-figure-doneTwice = Done twice
queues-figure-lost = Lost
queues-figure-unfinished = Not finished
queues-figure-throughput = Jobs a second
queues-figure-waitMean = Wait, mean
queues-figure-waitP50 = Wait, p50
queues-figure-waitP99 = Wait, p99
queues-figure-commands = Commands per job
queues-figure-empty = Empty replies
queues-model = Jobs arrive at random for { $minutes } minutes, and the workers get { $seconds } s more to finish. Work times are exponential, so some jobs outlast the timeout and are done twice without any crash. A crashed worker is back after 1 s. The network takes 1 ms each way. Reapers, claimers and Redis itself never fail, and a claimer is one more pair of hands. A wait ends when a job is first taken. A job that nobody took counts with its wait up to the end.
queues-steps = The commands that ran
queues-stepsOf = Commands of { $design }
queues-stepsUse = Each is the whole run. Pasted into the playground, it gives the same counts.

queues-csv-design = Design
queues-csv-basis = Basis
queues-csv-inMs = { $figure } (ms)
queues-csv-rate = Arrivals a second
queues-csv-workers = Workers
queues-csv-work = Mean work (ms)
queues-csv-uptime = Mean time between crashes (s)
queues-csv-poll = Polling interval (ms)
queues-csv-timeout = Timeout (ms)
queues-csv-seed = Seed
