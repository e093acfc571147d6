### The command `listscope serve`.

serve-usage =
    Usage: listscope serve [OPTION]...

    Starts a server for your own programs, and a page that shows what they do. Only this machine can reach them, and
    nothing is kept after the end. Ctrl+C prints the findings and exits.

      --port PORT       the Redis port (6380)
      --page-port PORT  the page's port (8380)

    Port 0 picks a free one.
serve-started =
    Point your programs at  { $redis }
    Watch them at           { $page }

    Data is held in memory only: nothing is kept after this ends. Ctrl+C prints the findings and exits.
serve-badPort = { $option } needs a number from 0 to 65535, not "{ $text }".
serve-samePort = --port and --page-port must differ.
serve-portInUse = Port { $port } is already in use. Choose another with { $option }, or let { $option } 0 pick a free one.
serve-portRefused = Port { $port } could not be opened. Choose another with { $option }. { $cause }
serve-crashed = The engine crashed, so the server has stopped and its data is gone. This is a fault in listscope. { $cause }
