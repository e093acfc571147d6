// The hosted page's language: the one in its address, the one that was chosen before, or the browser's.

import { chooseLanguage } from "../strings/language.ts";

const asked = new URLSearchParams(location.search).get("lang");

export const language = chooseLanguage(asked ? [asked] : navigator.languages);

// The element reads it from there, as on any other page.
document.documentElement.lang = language;
