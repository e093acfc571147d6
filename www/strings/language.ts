// Which languages there are, and which one a reader gets. An element needs this before it loads anything else.

import english from "../locales/en/start.json";

const ENGLISH = "en";

const files = import.meta.glob<typeof english>("../locales/*/start.json", { eager: true, import: "default" });

/** The names of the folders in `locales`. */
export const languages = Object.keys(files).map((path) => path.split("/")[2] ?? "");

/** The few texts that are shown before a catalogue has loaded. */
export const startTextsIn = (language: string) => files[`../locales/${language}/start.json`] ?? english;

/** The script counts too, so that a reader of Traditional Chinese is not given Simplified. */
function writingOf(tag: string): string | undefined {
  try {
    // Pages say zh_CN and zh-cmn-Hans too, which Intl refuses.
    const { language, script } = new Intl.Locale(tag.trim().replaceAll("_", "-").replace("-cmn", "")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

const languageByWriting = new Map(languages.map((language) => [writingOf(language), language]));

/** The first of the wanted languages that we have. */
export function chooseLanguage(wanted: readonly string[]): string {
  return wanted.map((tag) => languageByWriting.get(writingOf(tag))).find(Boolean) ?? ENGLISH;
}

/** That of the nearest `lang` around an element, also beyond a shadow root. */
export function languageOf(element: Element): string {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  return tag == null && root instanceof ShadowRoot ? languageOf(root.host) : chooseLanguage([tag ?? ""]);
}
