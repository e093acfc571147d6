### The command `listscope check`.

check-usage =
    Usage: listscope check [OPTION]... FILE-OR-FOLDER...
    
    Replays the redis-cli sessions in Markdown, reStructuredText, HTML or text files, and compares their printed replies
    with Redis 8.8's. Each block is right, wrong, unknown or skipped.
    
      --verbose   list every block, not only the wrong ones
      --json      print one object, with every block's verdict
      --strict    fail on unknown blocks too
      --sequence  play a file's blocks one after another on one server, and look for no other start
      --fix       rewrite the replies that are certainly wrong, and say why the others are left
    
    Exits with 1 if a block is wrong, and with 2 if a file could not be checked or no session was found.
check-noSuchPath = { $path }: there is no such file or folder.
check-notRead = { $path }: it could not be read. { $cause }
check-notUtf8 = { $path }: this is not UTF-8 text. Save it as UTF-8, then try again.
check-notWritten = { $path }: it could not be written, and is unchanged. { $cause }
check-noSessions = Nothing was checked, because no Redis session was found.
check-allHold = Every reply that can be compared holds.
check-playsOther = Its element plays a file or a lesson instead.
check-markup = Its lines hold markup or other text too.
check-apart = It stands in a block of its own, and the text above it may speak of another case.
check-notRewritten = Not rewritten: { $doubt }
check-noReply = (no reply: the client is still blocked, or was never waiting)

## These follow a file's name and a line's number.

check-verdict =
    { $verdict ->
        [right] right
        [wrong] wrong
        [unknown] unknown
       *[skipped] skipped
    }: { $reason }
check-wrong = wrong reply (- printed, + Redis)
check-fixed = fixed a wrong reply (- printed, + Redis)

##

check-totals =
    { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } in { $files } { $files ->
        [one] file
       *[other] files
    }: { $right } right, { $wrong } wrong, { $unknown } unknown, { $skipped } skipped. { $replies } { $replies ->
        [one] reply
       *[other] replies
    } { $fixed ->
        [0] compared
       *[other] compared, { $fixed } fixed
    }.
