// The words for each fact that the engine states about a command.

import { strings } from "../strings/explain.ts";
import { strings as streams } from "../strings/explain-streams.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, Fact } from "../wasm/listscope.js";

/** Of the lines in which a client waits. */
const PLACES_TOLD = 3;

const { keys, elements, walks, waits } = strings;

export function tellFact(fact: Fact, action: Action): Prose[] {
  switch (fact.kind) {
    case "stored":
    case "expirySet":
    case "expiryCleared":
    case "expiredAtOnce":
    case "expired":
    case "emptied":
      return [keys[fact.kind](fact.key)];
    case "renamed":
    case "copied":
      return [keys[fact.kind](fact.from, fact.to)];
    case "deleted":
      return [keys.deleted(fact.key, fact.others)];
    case "pushed":
      return [
        fact.isNew ? elements.founded(fact.elements, fact.key) : elements.pushed(fact.elements, fact.end, fact.key),
      ];
    case "popped":
      return [elements.popped(fact.elements, fact.end, fact.key)];
    case "moved":
      return [
        fact.from === fact.to
          ? elements.rotated(fact.value, fact.to, fact.end)
          : elements.moved(fact.value, fact.from, fact.to),
      ];
    case "inserted":
    case "replaced":
      return [elements[fact.kind](fact.value, fact.index)];
    case "removed":
      return [elements.removed(fact.elements)];
    case "trimmed":
      return [elements.trimmed(fact)];
    case "reached":
      if (fact.encoding === "listpack") return [walks.inListpack];
      return [
        fact.hopped > 0 ? walks.hopped(fact.hopped, fact.from, fact.index) : walks.reached(fact.from, fact.index),
      ];
    case "read":
      return [walks.read(fact.count, fact.start)];
    case "searched":
      return [walks.searched(fact.compared, fact.from), ...(fact.matches === 0 ? [walks.noMatch] : [])];
    case "sorted":
      return [elements.sorted(fact.count, fact.key)];
    case "streamCreated":
      return [streams.founded(fact.key)];
    case "pendingDeleted":
      return [streams.pendingDeleted(fact.count)];
    case "stoppedLooking":
      return [streams.stoppedLooking(fact.looked, fact.next)];
    case "mustWait":
      return action.nested ? [waits.didNotWait(action.command)] : [];
    case "blocked":
      return tellBlocked(fact);
    case "noneLeft":
      return [waits.noneLeft(fact.key, fact.waiting)];
    case "timedOut":
      return [waits.timedOut(fact.keys)];
    case "unblocked":
      return [waits.unblocked(fact.client)];
    case "nothing":
      return [strings.reasons[fact.reason]];
    case "flushed":
    case "filled":
    case "counted":
    case "pendingListed":
    case "multi":
    case "exec":
      return [strings.remarks[fact.kind]];
    // These are told with the rest of their story.
    case "woken":
    case "wokenToError":
    case "interrupted":
    case "script":
      return [];
  }
}

function tellBlocked({ awaits, places, timeoutMs }: Extract<Fact, { kind: "blocked" }>): Prose[] {
  const lines = awaits === "element" ? places.slice(0, PLACES_TOLD) : [];
  return [
    waits.blocked[awaits](places.map(({ key }) => key)),
    ...lines.map(({ key, ahead }) => waits.place(key, ahead)),
    timeoutMs === undefined ? waits.noTimeout : waits.timeout(timeoutMs),
  ];
}
