// Downloads a language's messages, and keeps the language that is in use.

import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from "@fluent/bundle";

/** Stands for a catalogue's backtick. It is no character, so that a backtick in a user's text stays text. */
export const CODE_MARK = "\uffff";

/** The parts of each catalogue, as `scripts/build/locales.js` joins them. Every reader needs the first. */
const PARTS = {
  embed: import.meta.glob<string>("../locales/*/start.json", { query: "?messages=embed", import: "default" }),
  page: import.meta.glob<string>("../locales/*/start.json", { query: "?messages=page", import: "default" }),
  cli: import.meta.glob<string>("../locales/*/start.json", { query: "?messages=cli", import: "default" }),
};

/** Chooses a variant as for "1st" and "2nd". Fluent's own NUMBER cannot. */
const ORDINAL: FluentFunction = ([place]) =>
  new FluentNumber(Number(place?.valueOf()), { type: "ordinal" } as Intl.NumberFormatOptions);

const catalogues = new Map<string, FluentBundle>();
const added = new Set<string | undefined>();
let inUse: FluentBundle | undefined;
let lastLoad: Promise<void> | undefined;

/** Afterwards, the language is the one in use. Calls end in their order, so a page is set up before its element is ready. */
export function loadLanguage(language: string, part: keyof typeof PARTS = "embed"): Promise<void> {
  const sources = Promise.all(
    [PARTS.embed, PARTS[part]].map((files) => files[`../locales/${language}/start.json`]?.()),
  );
  const loading = Promise.all([sources, lastLoad]).then(([sources]) => addMessages(language, sources));
  lastLoad = loading.catch(() => {});
  return loading;
}

function addMessages(language: string, sources: (string | undefined)[]): void {
  const transform = (text: string) => text.replaceAll("`", CODE_MARK);
  const catalogue =
    catalogues.get(language) ?? new FluentBundle(language, { useIsolating: false, transform, functions: { ORDINAL } });
  catalogues.set(language, catalogue);
  for (const source of sources) {
    if (source && !added.has(source)) catalogue.addResource(new FluentResource(source));
    added.add(source);
  }
  inUse = catalogue;
}

/** Elements of one page can differ in their language, so each calls this before it draws or handles input. */
export function useLanguage(language: string): void {
  inUse = catalogues.get(language);
}

export function catalogueInUse(): FluentBundle {
  if (!inUse) throw new Error("Text was asked for before a language was loaded");
  return inUse;
}
