// The address holds a link only for as long as the link is what the page shows.

import { isLink } from "./link.ts";

/** The state of a history entry whose link has been on the screen. */
const SHOWN = "link shown";

export const LESSON_PREFIX = "#lesson=";

export const isLesson = (hash: string) => hash.startsWith(LESSON_PREFIX);

export function showLinkInAddress(link: string): void {
  history.replaceState(SHOWN, "", link);
}

/** Whether the reader came back to this address, or reloaded it, rather than following a link to it. */
export function hasShownLink(): boolean {
  return history.state === SHOWN;
}

/** The state stays, since a reload that has begun already will come back with the link. */
export function dropLinkFromAddress(): void {
  if (isLink(location.hash) && hasShownLink()) history.replaceState(SHOWN, "", location.pathname + location.search);
}

/** Closes any lesson too. */
export function clearAddress(): void {
  history.replaceState(null, "", location.pathname + location.search);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
