// The cards that a frame is about, apart from those whose keys a typed command has changed, and what to show of each.

import type { Viewer } from "../frames/viewer.ts";
import { type Frame, type KeyView, keyId, keysIn } from "../wasm/listscope.js";
import type { Card } from "./card.ts";
import { relocationsOf } from "./follow/relocations.ts";
import type { KeyCards } from "./key-cards.ts";

/** Those of the keys in the last typed command. One that only reads, such as GET, leaves no event. */
export function namedCards({ lines, clients }: Frame, cards: KeyCards): Card[] {
  const line = lines.findLast((line) => line.kind === "command");
  if (line?.kind !== "command") return [];
  const client = clients.find(({ name }) => name === line.client);
  if (client?.role !== "console") return [];
  return keysIn(line.text).flatMap((key) => cards.get(keyId(client.database, key)) ?? []);
}

/** Those of the keys that a person sent to another database. Such a key leaves no card behind, whoever sent it. */
export function relocatedCards({ activity, clients }: Frame, cards: KeyCards, before: KeyView[], now: number): Card[] {
  return activity.actions.flatMap((action) =>
    relocationsOf(action, before).flatMap(({ from, to }) => {
      cards.get(from)?.lingering.stop();
      const isTyped = clients.some(({ id, role }) => id === action.client && role === "console");
      return (isTyped && cards.bringForward(to, now)) || [];
    }),
  );
}

/** Those that `Viewer.show` has asked for. A key that does not exist is shown so for a while. */
export function requestedCards({ keysToShow }: Viewer, cards: KeyCards, now: number): Card[] {
  const requests = [...keysToShow];
  keysToShow.clear();
  return requests.flatMap(([key, levels]) => {
    const card = cards.bringForward(key, now);
    if (Object.keys(levels).length > 0) card?.setLevels(levels);
    else card?.lingering.extend(now);
    return card ?? [];
  });
}

/** What to bring into view of a card. It may be taller than the diagram, so its latest change comes last. */
export function landmarksOf({ element, picture, attended }: Card): Element[] {
  const selectors = [
    '[data-shape="note"]',
    `[data-id="${picture.nodeOf(attended)?.id}"]`,
    ".key-heading",
    `[data-shape="entry"][data-index="${attended}"]:not([data-leaving])`,
    '[data-shape="part"][data-emphasis]',
    ".bits",
    "[data-enlarged]",
  ];
  return [element, ...selectors.flatMap((selector) => element.querySelector(selector) ?? [])];
}
