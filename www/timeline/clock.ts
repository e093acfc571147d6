// Times, as the timeline writes them.

import { fixed, number } from "../strings/format.ts";
import { say } from "../strings/say.ts";

/** Time since the server started, with `decimals` places of a second. */
export function clock(ms: number, decimals: number): string {
  const units = 10 ** decimals;
  const seconds = Math.floor((Math.max(0, ms) * units) / 1000) / units;
  if (seconds < 60) return say("unit-s", { amount: fixed(seconds, decimals) });
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = fixed(seconds % 60, decimals).padStart(decimals > 0 ? 3 + decimals : 2, "0");
  return hours > 0 ? `${number(hours)}:${String(minutes).padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}

export function spanName(ms: number): string {
  if (ms === Infinity) return say("timeline-lanes-all");
  return ms < 60_000 ? say("unit-s", { amount: ms / 1000 }) : say("unit-min", { amount: ms / 60_000 });
}
