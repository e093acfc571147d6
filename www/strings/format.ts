// Numbers, units and lists, as the language in use writes them.

import type { Excerpt } from "../wasm/listscope.js";
import { catalogueInUse } from "./catalogue.ts";
import { say } from "./say.ts";

/** Making a number format takes longer than drawing a card. */
function numberFormat(options?: Intl.NumberFormatOptions) {
  const formats: Record<string, Intl.NumberFormat> = {};
  return (value: number) => {
    const [language = ""] = catalogueInUse().locales;
    formats[language] ??= new Intl.NumberFormat(language, options);
    return formats[language].format(value);
  };
}

export const number = numberFormat();
export const percent = numberFormat({ style: "percent" });
/** To three significant digits. */
export const brief = numberFormat({ maximumSignificantDigits: 3 });
/** For a field, where separators would come and go under the caret. */
export const ungrouped = numberFormat({ useGrouping: false, maximumFractionDigits: 20 });
const rounded = numberFormat({ notation: "compact" });
const withDecimals = [0, 1, 2, 3].map((count) =>
  numberFormat({ minimumFractionDigits: count, maximumFractionDigits: count }),
);

export const fixed = (value: number, decimals: number) => (withDecimals[decimals] ?? number)(value);
export const compact = (value: number) => (value < 10_000 ? number(value) : rounded(value));

export const entries = (count: number) => say("count-entries", { entries: count });

/** An exact size. */
export const inBytes = (count: number) => say("unit-B", { amount: count });

export function bytes(count: number, kilo = 1000): string {
  const power = [1, 2, 3, 4, 5].filter((power) => count >= kilo ** power).length;
  const unit = (["B", "KB", "MB", "GB", "TB"] as const)[power] ?? "PB";
  return say(`unit-${unit}`, { amount: brief(count / kilo ** power) });
}

export function duration(ms: number): string {
  const seconds = Math.max(0, ms) / 1000;
  if (seconds < 100) return say("unit-s", { amount: fixed(seconds, 1) });
  if (seconds < 6000) return say("unit-min", { amount: Math.round(seconds / 60) });
  return say("unit-h", { amount: Math.round(seconds / 3600) });
}

/** A short time, to three digits. */
export function delay(ms: number): string {
  return ms < 999.5 ? say("unit-ms", { amount: brief(ms) }) : say("unit-s", { amount: brief(ms / 1000) });
}

/** The part of a value that tells it from others. */
export const labelOf = ({ label, text }: Excerpt) => label ?? text;

export const commaList = (items: string[]) => items.join(say("separator-comma"));
export const keyList = (keys: string[]) => commaList(keys.map((key) => key || '""'));
export const sentences = (texts: string[]) => texts.filter(Boolean).join(say("separator-sentences"));

export function describeChart(title: string, time: string, lines: string[][]): string {
  const values = commaList(lines.map((line) => line.join(say("separator-colon"))));
  return say("chart-summary", { title, time, values });
}
