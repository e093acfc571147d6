// Picks things out of an action: what the engine reports of one command.

import type { Action, Event, Fact } from "../wasm/listscope.js";

export function factOf<Kind extends Fact["kind"]>(action: Action, kind: Kind) {
  return action.facts.find((fact): fact is Extract<Fact, { kind: Kind }> => fact.kind === kind);
}

export function eventsOf<Kind extends Event["kind"]>(action: Action, kind: Kind) {
  return action.events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);
}
