// The hosted page's language: the one in its address, the one that was chosen before, or the browser's.

import { html } from "lit";
import { chooseLanguage, languages, startTextsIn } from "../strings/language.ts";
import { say } from "../strings/say.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import { browserStorage } from "../ui/web-storage.ts";

const STORAGE_KEY = "listscope-language";

const asked = new URLSearchParams(location.search).get("lang") ?? browserStorage.get<{ tag: string }>(STORAGE_KEY)?.tag;

export const language = chooseLanguage(asked ? [String(asked)] : navigator.languages);

// The element reads it from there, as on any other page.
document.documentElement.lang = language;

export function drawLanguageSwitch() {
  const { name, shortName } = startTextsIn(language);
  const face = html`<span class="spoken-only">${say("page-language")}</span><span class="language-name">${name}</span><span class="language-short-name" aria-hidden="true">${shortName}</span>`;
  const choices = languages.map((tag) => [tag, startTextsIn(tag).name] as const);
  return drawMenu(
    { label: say("page-language"), face, look: "action chevron language" },
    drawChoices({ choices, chosen: language }, switchTo),
  );
}

/** A reload keeps the session and the lesson's step, and the address can then be passed on. */
function switchTo(tag: string): void {
  browserStorage.set(STORAGE_KEY, { tag });
  const address = new URL(location.href);
  address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  if (tag !== language) location.reload();
}
