// Numbers as the interface writes them.

const numbers = new Intl.NumberFormat("en");

export const number = (value: number) => numbers.format(value);

export const counted = (one: string, many: string) => (count: number) => `${number(count)} ${count === 1 ? one : many}`;

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 100) return `${seconds.toFixed(1)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${number(Math.round(seconds / 3600))} h`;
}
