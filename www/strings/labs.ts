// The words that the labs share.

export const strings = {
  running: "Running",
  saveCsv: "Save as CSV",
  failed: (reason: string) => `The run failed: ${reason}`,
  bases: {
    exact: ["exact", "The engine really did this, byte for byte as Redis does."],
    estimated: ["estimated", "Worked out from a model of Redis’s allocations."],
    extrapolated: ["extrapolated", "A part was really built, and the rest scaled up from it."],
    simulated: ["simulated", "Real commands on a virtual clock. The server itself takes no time."],
    measured: ["measured", "Timed or read off on a real machine."],
  },
};
