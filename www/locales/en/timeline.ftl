### The timeline.

timeline-label = Timeline
timeline-toStart = Go to the start
timeline-back = Step back
timeline-pause = Pause
timeline-play = Play
timeline-forward = Step forward
timeline-toNow = Go to now
timeline-modes-live = live
timeline-modes-paused = paused
timeline-modes-past = in the past
timeline-modes-seeking = replaying
timeline-inside = Command { $done } of { $total } inside { $command }. No other client can see this moment.
timeline-slider = Moment in history
timeline-position = { $time }, step { $step } of { $steps }
timeline-playing = playing
timeline-speed = Speed
timeline-dropped = The oldest history has been dropped, to save memory. It now starts at { $time }.
timeline-lanes-toggle = Lanes
timeline-lanes-label = What each client did, and when
timeline-lanes-empty = Each client gets a lane here with its first command.
timeline-lanes-unshown =
    { $count } more { $count ->
        [one] lane
       *[other] lanes
    } not shown
timeline-lanes-programs = all programs
timeline-lanes-span = Stretch of time shown
timeline-lanes-command = command
timeline-lanes-states-waiting = blocked
timeline-lanes-states-working = working
timeline-lanes-states-sleeping = sleeping
timeline-lanes-states-down = stopped
timeline-lanes-all = All
timeline-lanes-commands = { $count } commands, the last { $name }
