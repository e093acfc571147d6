// What this tab shows, for a reload. It is a copy, so what other tabs do cannot change it.

import { tabStorage } from "../ui/web-storage.ts";
import type { SavedSession } from "./database.ts";
import { fitsWebStorage } from "./saved-text.ts";
import { sessionStore } from "./session-store.ts";

/** Without an id, it is a link, a lesson or the first screen that nobody has added to, or an empty server. */
export type Shown = SavedSession | { transcript: string };

const KEY = "listscope.shown";
/** Release 0.1.0 noted only the id, here. */
const FIRST_KEY = "listscope.tab";

export function rememberForTab(shown: Shown): void {
  tabStorage.remove(FIRST_KEY);
  tabStorage.remove(KEY);
  // One that is too large for a copy is looked up in the store.
  if (!(fitsWebStorage(shown.transcript) && tabStorage.set(KEY, shown)))
    tabStorage.set(KEY, { ...shown, transcript: undefined });
}

export async function recallForTab(): Promise<Shown | undefined> {
  const noted = tabStorage.get<SavedSession>(KEY);
  // Somebody who comes to the address anew has left the link or the lesson behind.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (noted && !noted.id && navigation?.type === "navigate") return undefined;
  if (typeof noted?.transcript === "string") return { ...noted, transcript: noted.transcript };
  const id = noted?.id ?? tabStorage.getText(FIRST_KEY);
  return id ? sessionStore.read(id) : undefined;
}
