// Numbers as the interface writes them.

export const number = (value: number) => value.toLocaleString("en");

export const counted = (one: string, many: string) => (count: number) => `${number(count)} ${count === 1 ? one : many}`;

export const entries = counted("entry", "entries");
export const nodes = counted("node", "nodes");

/** An exact size. */
export const inBytes = (count: number) => `${number(count)} B`;

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 100) return `${seconds.toFixed(1)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${number(Math.round(seconds / 3600))} h`;
}

/** To three significant digits. */
export const brief = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** A short time, to three digits. */
export const delay = (ms: number) => (ms < 999.5 ? `${brief(ms)} ms` : `${brief(ms / 1000)} s`);

export function bytes(count: number, kilo = 1000): string {
  const power = [1, 2, 3, 4, 5].filter((power) => count >= kilo ** power).length;
  return `${brief(count / kilo ** power)} ${["B", "KB", "MB", "GB", "TB", "PB"][power]}`;
}
