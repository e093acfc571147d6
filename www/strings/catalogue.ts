// Downloads a language's messages, and keeps the language that is in use.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Stands for a catalogue's backtick. It is no character, so that a backtick in a user's text stays text. */
export const CODE_MARK = "\uffff";

/** The folders of a catalogue that an embed does without. */
type Part = "page" | "cli";

const files = import.meta.glob<string>("../locales/**/*.ftl", { query: "?raw", import: "default" });
const catalogues = new Map<string, FluentBundle>();
const added = new Set<string>();
let inUse: FluentBundle | undefined;

/** Afterwards, the language is the one in use. */
export async function loadLanguage(language: string, part?: Part): Promise<void> {
  const transform = (text: string) => text.replaceAll("`", CODE_MARK);
  const catalogue = catalogues.get(language) ?? new FluentBundle(language, { useIsolating: false, transform });
  catalogues.set(language, catalogue);
  const folders = [`../locales/${language}`, `../locales/${language}/${part}`];
  const wanted = Object.entries(files).filter(([path]) => folders.includes(path.slice(0, path.lastIndexOf("/"))));
  await Promise.all(
    wanted.map(async ([path, load]) => {
      const source = await load();
      if (!added.has(path)) catalogue.addResource(new FluentResource(source));
      added.add(path);
    }),
  );
  useLanguage(language);
}

/** Elements of one page can differ in their language, so each calls this before it draws or handles input. */
export function useLanguage(language: string): void {
  inUse = catalogues.get(language);
}

export function catalogueInUse(): FluentBundle {
  if (!inUse) throw new Error("Text was asked for before a language was loaded");
  return inUse;
}
