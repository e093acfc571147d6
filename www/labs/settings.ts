// A lab's settings. They live in the address: `#lab=queues&rate=1&work=2000`.

export type Values = Record<string, number | string>;

/** What a number may be. */
export interface Range {
  least: number;
  most: number;
  isWhole?: boolean;
}

export const isWithin = ({ least, most, isWhole }: Range, value: number) =>
  value >= least && value <= most && (!isWhole || Number.isInteger(value));

/** A typed whole number, whose thousands may be set apart. NaN for anything else. */
export function readWhole(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return /^\d{1,3}([, _]?\d{3})*$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/** A typed number, with a decimal point or a decimal comma. */
export const readDecimal = (typed: string) => Number(typed.normalize("NFKC").replace(",", "."));

/** Longer texts, such as a great many samples, are left out of the address. */
const LONGEST_TEXT = 100_000;

/** Only what differs from the `usual` is written. */
export function addressOf<Settings extends Values>(lab: string, usual: Settings, settings: Partial<Settings>): string {
  const texts = Object.entries(settings).map(([name, value]) => [name, String(value)] as const);
  const changed = texts.filter(([name, text]) => text !== String(usual[name]) && text.length <= LONGEST_TEXT);
  return `#${new URLSearchParams({ lab, ...Object.fromEntries(changed) })}`;
}

/** With the names of those that `accepts` has turned down. They keep their usual values. */
export function readAddress<Settings extends Values>(
  usual: Settings,
  accepts: (name: keyof Settings, value: number) => boolean,
): { settings: Settings; refused: string[] } {
  const given = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => Object.hasOwn(usual, name));
  const values = given.map(([name, text]) => [name, typeof usual[name] === "number" ? Number(text) : text] as const);
  const refused = values.filter(([name, value]) => typeof value === "number" && !accepts(name, value));
  const accepted = values.filter((entry) => !refused.includes(entry));
  return { settings: { ...usual, ...Object.fromEntries(accepted) }, refused: refused.map(([name]) => name) };
}
