### The script editor.

script-title = Lua script
script-script = Script
script-run = Run
script-example = Example
script-exampleLabel = Example: set your script aside, and show one that works
script-exampleComment = Push ARGV, but keep only the newest 3
script-own = My script
script-ownLabel = My script: bring back the one that was set aside
script-notKept = This browser’s storage is full or forbidden, so a reload would lose this script.
script-closeLabel = Close the script editor
script-badQuotes = A quote in { $field } is not closed, or no space follows it.
script-errorAt = Line { $line }: { $message }
