### The console's own words. Replies come from the engine, and stay as Redis writes them.

console-console = Console
console-script = Lua script
console-tabs-label = Who types
console-tabs-all = All clients
console-tabs-blocked = (blocked)
console-tabs-add = + client
console-tabs-addLabel = Add a client
console-tabs-name = Name of the new client
console-tabs-confirm = Add
console-tabs-closeLabel = Close { $client }
console-log-label = Output
console-log-latest = ↓ Latest
console-log-waiting = waiting on { $keys }
console-log-waited = waited on { $keys }
console-log-held = Held back: a blocked connection runs nothing until its wait is over.
console-log-sendFromAnother = Send it from another client
console-log-resent = Taken back, and sent from another client.
console-log-refused =
    { $line ->
        [1] Not run.
       *[other] Line { $line } was not run.
    }
console-log-offer = Run
console-log-reset = Server reset
console-log-dropped = Keys, clients and settings were dropped.
console-log-replaced = It has taken the place of what was here.
console-log-opened = Saved session
console-log-restored = Server restored
console-log-undo = Undo
console-log-unpinLabel = Let this scroll away
console-log-branched = A new branch starts here. What came after was dropped.
console-log-replayed = History was replayed with the present settings. The replies above are from the first run.
console-log-skipped =
    { $count } earlier { $count ->
        [one] line
       *[other] lines
    } not shown
console-log-trimmed = Earlier lines are no longer shown.
console-help-choose = Choose one, or type HELP and its name.
console-help-cost = Cost
console-help-runExample = Run the example
console-status-blocked = Blocked on { $keys }
console-status-interrupt = Stop waiting
console-status-subscribed =
    Listening, with { $count } { $count ->
        [one] subscription
       *[other] subscriptions
    }
console-status-monitoring = Monitoring the server’s commands
console-status-stopListening = Stop listening
console-status-past = You are in the past.
console-status-pastEffect = Typing here starts a new branch.
console-status-pastOfServer = The server is not paused. To type, go back to now.
console-status-returnToNow = Back to now
console-status-paused = The clock is paused, so timers stand still.
console-status-resume = Resume
console-status-downloadingLua = Waiting for Lua to download…
console-status-busy = The server is working through a long run of commands. What you type waits for it. Reset ends it.
console-status-playing = Playing
console-status-hurry = Faster
console-status-cancel = Stop
console-input-label = Command
console-input-placeholder = Type a command, or HELP
console-input-completions = Completions
console-input-sendLabel = Send
console-options-label = More options
console-options-simulated = Log simulated clients too
console-options-escapes = Print new bytes outside ASCII as \xNN
console-options-clear = Clear
console-log-timeLeft = , { $time } left…
