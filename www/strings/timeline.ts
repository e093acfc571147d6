// Every word of the timeline.

import type { State } from "../wasm/listscope.js";
import { counted, number } from "./format.ts";

const moreLanes = counted("more lane", "more lanes");
const commands = counted("command", "commands");

/** Time since the server started, with `decimals` places of a second. */
function clock(ms: number, decimals: number): string {
  const units = 10 ** decimals;
  const seconds = Math.floor((Math.max(0, ms) * units) / 1000) / units;
  if (seconds < 60) return `${seconds.toFixed(decimals)} s`;
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = (seconds % 60).toFixed(decimals).padStart(decimals > 0 ? 3 + decimals : 2, "0");
  return hours > 0 ? `${number(hours)}:${String(minutes).padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}

export const strings = {
  label: "Timeline",
  toStart: "Go to the start",
  back: "Step back",
  pause: "Pause",
  play: "Play",
  forward: "Step forward",
  toNow: "Go to now",

  clock,
  modes: { live: "live", paused: "paused", past: "in the past", seeking: "replaying" },
  inside: ([done, total]: [number, number], isScript: boolean) =>
    `Command ${number(done)} of ${number(total)} inside ${isScript ? "EVAL" : "EXEC"}. No other client can see this moment.`,
  slider: "Moment in history",
  position: (ms: number, beat: number, lastBeat: number) =>
    `${clock(ms, 1)}, step ${number(beat)} of ${number(lastBeat)}`,
  playing: "playing",
  speed: "Speed",
  times: (speed: number) => `${speed}×`,
  dropped: (ms: number) => `The oldest history has been dropped, to save memory. It now starts at ${clock(ms, 1)}.`,

  lanes: {
    toggle: "Lanes",
    label: "What each client did, and when",
    empty: "Each client gets a lane here with its first command.",
    unshown: (count: number) => `${moreLanes(count)} not shown`,
    span: "Stretch of time shown",
    spanMark: "↔",
    spanChoice: (ms: number) => (ms === Infinity ? "All" : ms < 60_000 ? `${ms / 1000} s` : `${ms / 60_000} min`),
    command: "command",
    mark: (name: string, count: number) => (count > 1 ? `${commands(count)}, the last ${name}` : name),
    states: { waiting: "blocked", working: "working", sleeping: "sleeping", down: "stopped" } satisfies Record<
      State,
      string
    >,
  },
};
