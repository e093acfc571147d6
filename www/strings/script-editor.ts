// The words of the script editor.

export const strings = {
  title: "Lua script",
  script: "Script",
  keys: "KEYS",
  args: "ARGV",
  run: "Run",
  shortcut: "Ctrl+Enter",
  example: "Example",
  exampleLabel: "Example: set your script aside, and show one that works",
  own: "My script",
  ownLabel: "My script: bring back the one that was set aside",
  notKept: "This browser’s storage is full or forbidden, so a reload would lose this script.",
  close: "×",
  closeLabel: "Close the script editor",
  badQuotes: (field: string) => `A quote in ${field} is not closed, or no space follows it.`,
  errorAt: (line: number, message: string) => `Line ${line}: ${message}`,
};

export const example = {
  script: `-- Push ARGV, but keep only the newest 3
for _, value in ipairs(ARGV) do
  redis.call('RPUSH', KEYS[1], value)
end
redis.call('LTRIM', KEYS[1], -3, -1)
return redis.call('LLEN', KEYS[1])`,
  keys: "recent",
  args: "a b c d",
};
