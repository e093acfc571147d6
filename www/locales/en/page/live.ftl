### The page of `listscope serve`.

live-badge-connecting = connecting
live-badge-live = live
live-badge-paused = view paused
live-badge-past = in the past
live-badge-gone = server gone
live-badge-damaged = disconnected
live-badge-crowded = too many tabs
# One program may have several connections.
live-connections =
    { $count ->
        [0] No program is connected
        [one] { $count } program connection
       *[other] { $count } program connections
    }
live-pause = Pause the view
live-backToNow = Back to now
live-notice-gone = The server has gone. You can still rewind what this page recorded, and save it with Share. It is lost when you close or reload the page.
live-notice-damaged = The page could not read what the server sent, and has stopped following it. Save what it recorded with Share, or reload the page to follow again.
live-notice-crowded = Five other tabs already follow this server, and the browser has no connection left for another. Close one, and reload this page.
live-notice-refused = What you typed did not reach the server. It takes up to 16 MB at a time.
live-save-title = Share this recording
live-save-warning = The file holds your programs’ data: every key and value, and every command that was recorded. Read it before you pass it on.
live-save-contents = It is a transcript. To open it, choose Share and then Open transcript in any listscope playground. Nothing is uploaded.
live-save-save = Save as a file
live-save-playground = Open the playground
live-save-saved = Saved.
