### The element itself, and its toolbar.

element-crashed = The engine has stopped because of a bug in listscope, not in your commands.
element-saveLog = Save the transcript
element-restart = Restart
element-partFailed = A part of this playground could not be loaded. Reload the page to try again.
element-lessonFailed = The lesson could not be downloaded. Check the connection, and reload the page.
element-opening-empty = Starts on an empty server
element-opening-after =
    Continues from the { $count ->
        [1] block
       *[other] { $count } blocks
    } above
element-opening-setup = Starts from data that the author set up
element-opening-shared = Shares a server with the other blocks
element-stillWaiting = The page shows a reply, which comes only when another client ends this wait. You can be that client.
element-missingData = This example counts on data that the page does not show. You can create it here, and try again.
element-panel = Live Redis. { $opening }
element-reset = Reset
element-resetEffect = Start again with an empty server and Redis’s defaults
element-play = Run
element-playEffect = Play this example
element-replay = Replay
element-replayEffect = Start again, and play this example
element-step = Step
element-stepEffect = Play this example one command at a time
element-close = Close
element-closeEffect = Close this panel
element-more = More
element-moreEffect = Show the timeline and the simulated clients
element-toggle-timeline = Timeline
element-toggle-clients = Clients
element-toggle-findings = Findings
element-printed = The page shows { $reply }.
element-printedOther = The page shows another reply.
