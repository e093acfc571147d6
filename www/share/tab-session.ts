// What this tab shows, for a reload. It is a copy, so what other tabs do cannot change it.

import { tabStorage } from "../ui/web-storage.ts";
import type { SavedSession } from "./database.ts";
import { fitsWebStorage } from "./saved-text.ts";
import { sessionStore } from "./session-store.ts";

/** Without an id, it is a link, a lesson or the first screen that nobody has added to, or an empty server. */
export type Shown = SavedSession | { transcript: string };

const KEY = "listscope.shown";
/** What the playground showed, for as long as a lesson has the workbench. */
const PLAYGROUND_KEY = "listscope.playground";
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
  return complete(noted ?? { id: tabStorage.getText(FIRST_KEY) });
}

export function setPlaygroundAside(): void {
  const noted = tabStorage.get<SavedSession>(KEY) ?? {};
  if (!tabStorage.set(PLAYGROUND_KEY, noted)) tabStorage.set(PLAYGROUND_KEY, { id: noted.id });
}

/** What was set aside, once. */
export function takePlayground(): Promise<Shown | undefined> {
  const noted = tabStorage.get<SavedSession>(PLAYGROUND_KEY);
  tabStorage.remove(PLAYGROUND_KEY);
  return complete(noted ?? {});
}

async function complete(noted: { id?: string | undefined; transcript?: string }): Promise<Shown | undefined> {
  if (typeof noted.transcript === "string") return { ...noted, transcript: noted.transcript };
  return noted.id ? sessionStore.read(noted.id) : undefined;
}
