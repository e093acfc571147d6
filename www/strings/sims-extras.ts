// The words of the simulated clients' charts and editor, which load on first use.

export const strings = {
  charts: {
    label: "Charts of the simulated jobs",
    backlog: "Backlog",
    jobs: "jobs waiting",
    wait: "Wait",
    utilisation: "Workers busy",
    overall: (share: string) => `${share} overall`,
    empty: "Found nothing",
    commands: "commands/s",
    from: (seconds: number) => `${seconds} s ago`,
    to: "now",
  },
  editor: {
    label: (client: string) => `Steps of ${client}`,
    count: "Copies",
    apply: "Apply",
    applyEffect: "Starts these clients afresh. They drop any job in hand.",
    cancel: "Cancel",
    mistake: (line: number, message: string) => (line > 0 ? `Line ${line}: ${message}` : message),
    nameTaken: (name: string) =>
      `A copy would replace ${name}, which has its own steps. Remove it, or use fewer copies.`,
    guide: [
      ["job = COMMAND", "keeps the reply; nil ends the round"],
      ["{job} {n} {name}", "that reply, the round, the client"],
      ["sleep 1s · work 1..3s", "fixed, or in a range; ~1s is a mean"],
      ["rounds 100 · burst 5", "ends after 100; sleeps every 5th"],
      ["backoff 500ms", "sleeps after a nil"],
      ["network 20ms", "delays each way"],
      ["crash every ~30s", "crashes by itself"],
      ["restart after 2s", "and comes back"],
    ],
  },
};
