// Every word of the console's own. Replies, hints and help come from the engine.

import { counted, duration } from "./format.ts";

const earlierLines = counted("earlier line", "earlier lines");
const list = (keys: string[]) => keys.map((key) => key || '""').join(", ");

export const strings = {
  console: "Console",
  script: "Lua script",

  tabs: {
    label: "Who types",
    blocked: "(blocked)",
    add: "+ client",
    addLabel: "Add a client",
    name: "Name of the new client",
    confirm: "Add",
    close: "×",
    closeLabel: (client: string) => `Close ${client}`,
  },

  log: {
    label: "Output",
    latest: "↓ Latest",
    waiting: (keys: string[]) => `waiting on ${list(keys)}`,
    timeLeft: (ms: number | undefined) => (ms === undefined ? "…" : `, ${duration(ms)} left…`),
    waited: (keys: string[]) => `waited on ${list(keys)}`,
    held: "Held back: a blocked connection runs nothing until its wait is over.",
    sendFromAnother: "Send it from another client",
    resent: "Taken back, and sent from another client.",
    refused: (line: number) => (line > 1 ? `Line ${line} was not run.` : "Not run."),
    offer: "Run",
    reset: "Server reset",
    dropped: "Keys, clients and settings were dropped.",
    replaced: "It has taken the place of what was here.",
    opened: "Saved session",
    restored: "Server restored",
    undo: "Undo",
    unpin: "×",
    unpinLabel: "Let this scroll away",
    branched: "A new branch starts here. What came after was dropped.",
    replayed: "History was replayed with the present settings. The replies above are from the first run.",
    skipped: (count: number) => `${earlierLines(count)} not shown`,
    trimmed: "Earlier lines are no longer shown.",
  },

  help: {
    choose: "Choose one, or type HELP and its name.",
    cost: "Cost",
    runExample: "Run the example",
  },

  status: {
    blocked: (keys: string[]) => `Blocked on ${list(keys)}`,
    interrupt: "Stop waiting",
    subscribed: (count: number) => `Listening, with ${counted("subscription", "subscriptions")(count)}`,
    monitoring: "Monitoring the server’s commands",
    stopListening: "Stop listening",
    interruptKey: "Esc",
    past: "You are in the past.",
    pastEffect: "Typing here starts a new branch.",
    returnToNow: "Back to now",
    paused: "The clock is paused, so timers stand still.",
    resume: "Resume",
    downloadingLua: "Waiting for Lua to download…",
    busy: "The server is working through a long run of commands. What you type waits for it. Reset ends it.",
    playing: "Playing",
    hurry: "Faster",
    cancel: "Stop",
  },

  input: {
    label: "Command",
    placeholder: "Type a command, or HELP",
    completions: "Completions",
    completionKey: "Tab",
    completionPlace: (place: number, count: number) => `${place}/${count}`,
    send: "↵",
    sendLabel: "Send",
  },

  options: {
    simulated: "Simulated lines",
    simulatedEffect: "Also log what the simulated clients send and get",
    escapes: "\\xNN escapes",
    escapesEffect: "From now on, print bytes outside ASCII as redis-cli does",
    clear: "Clear",
  },
};
