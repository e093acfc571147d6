### Sharing, saving and opening sessions.

share-share = Share
share-embed = Embed
share-title = Share this session
share-close = Close
share-dismiss = Dismiss
share-forms-link-label = Link
share-forms-link-note = The session is in the link itself. Nothing is uploaded.
share-forms-script-label = Snippet
share-forms-script-note = Makes it live in your own page.
share-forms-iframe-label = Iframe
share-forms-iframe-note = For sites that allow no scripts.
share-copy = Copy
share-copyLabel =
    Copy the { $form ->
        [link] link
        [script] snippet
       *[iframe] iframe
    }
share-copied-link = Link copied.
share-copied-script = Snippet copied.
share-copied-iframe = Iframe copied.
share-copyRefused = The browser did not allow copying. Select the text below and copy it yourself.
share-iframeTitle = A live Redis session
share-files = Files
share-save = Save transcript
share-open = Open transcript
share-export = Export for redis-cli
share-saved = Saved. Open it here to get this session back.
share-exported = Run it on a test server with: redis-cli < listscope-commands.txt
share-file-empty = This file is empty.
share-file-notText = This file is not UTF-8 text. Save it as UTF-8, then open it again.
share-file-dump = This file holds a DUMP’s reply, not a transcript. To load it, type RESTORE mykey 0 and paste it after that. To see how much memory it takes, open it in “Size my list”.
share-file-noCommands = This file is not a transcript: its lines are not Redis commands.
share-file-tooLarge = This file is too large for a browser to read as text.
share-file-unreadable = The browser could not read this file.
share-file-refused = This file was not opened. { $reason }
share-earlier-title = Earlier sessions in this browser
share-earlier-note = They stay until you delete them, or the browser clears this site’s data.
share-earlier-about =
    { DATETIME($date, dateStyle: "medium", timeStyle: "short") } · { $count } { $count ->
        [one] line
       *[other] lines
    }
share-earlier-unsaved = Not kept: it goes when this page closes
share-earlier-delete = Delete
share-earlier-deleteLabel = Delete: { $about }
share-earlier-confirm =
    Delete this session for good? It ends with:
    
    { $lines }
share-earlier-gone = Another tab has changed or deleted that session. Open Share again for the new list.
share-viewingLink = This session came from a link. Your own work is kept.
share-backToOwn = Back to my work
share-linkCut = This link was cut short, so it cannot be opened. Ask for the whole link.
share-linkDamaged = This link is damaged, so it cannot be opened. Ask for it again.
share-linkTooNew = This link was made by a newer listscope. Reload the page, or open it where it was made.
share-linkTooLarge = This link is too large: it unpacks to over 16 MB.
share-tooLargeForLink = This session is too large for a link. Save it as a file instead.
share-tooLargeForSnippet = This session is too large for a snippet. Save it as a file instead.
share-tooLargeToKeep = This session has grown too large to save or share.
share-tooLargeToExport = This session's commands would take over 64 MB.
share-outgrown = This session has grown too large to save. What you add from here on is lost when this page closes.
share-notKept = Your work is not being kept: this browser’s storage is full or forbidden. Under Share, save it as a file, or delete earlier sessions.
