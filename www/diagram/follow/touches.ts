import { strings } from "../../strings/diagram.ts";
import type { Action, ClientId, ClientView, Event, Fact, Key, StreamChange } from "../../wasm/listscope.js";
import { destinationOf, type Gesture, gestureOf } from "./gestures.ts";

/** What a frame's actions did to one key. */
export interface KeyActivity {
  events: number;
  actions: number;
  /** The latest command, with its client and, where it had to search, its cost. */
  command: string;
  /** The latest command's. */
  gesture?: Gesture | undefined;
  /** Whether a person's command was among them. */
  typed: boolean;
  /** Whether a simulated client's was. */
  simulated: boolean;
  /** The index of the latest entry that was changed or looked for. */
  index?: number;
  /** The latest change to a stream. Of an addition and the trim that comes with it, the addition. */
  streamChange?: StreamChange;
}

const keyOf = (event: Event) => ("key" in event ? [event.key] : []);

/** The keys at which a wait began or ended. */
function awaitedKeys(fact: Fact): Key[] {
  if (fact.kind === "blocked") return fact.places.map(({ key }) => key);
  if (fact.kind === "woken") return [fact.key];
  return "keys" in fact ? fact.keys : [];
}

/** Sums up a frame's actions by key, in the order in which the keys were first touched. */
export function touchesOf(
  actions: Action[],
  clientOf: (id: ClientId) => ClientView | undefined,
): Map<Key, KeyActivity> {
  const touches = new Map<Key, KeyActivity>();
  for (const action of actions) {
    const { client: id, command, facts, events, cost } = action;
    const has = (...kinds: Fact["kind"][]) => facts.some(({ kind }) => kinds.includes(kind));
    const client = id === undefined ? undefined : clientOf(id);
    // The end of a wait is nobody's typing, and is told by the waiter's own shape.
    const endsWait = has("woken", "timedOut", "interrupted");
    const isExpiry = has("expired");
    const serversCommand = isExpiry ? strings.expired : command;
    const keys = [...facts.flatMap(awaitedKeys), ...events.flatMap(keyOf)];
    // One LTRIM drops many nodes, and one search unpacks many, yet each is a single thing to watch.
    const watched = events.filter((event) => event.kind !== "list" || "index" in event.change).flatMap(keyOf);
    for (const key of new Set(keys)) {
      const touch = touches.get(key) ?? { events: 0, actions: 0, command: "", typed: false, simulated: false };
      touch.events += Math.max(1, watched.filter((other) => other === key).length);
      touch.actions += 1;
      touch.gesture = gestureOf(action, key);
      if (touch.gesture?.kind === "walked") touch.index = destinationOf(touch.gesture);
      touch.typed ||= !endsWait && !isExpiry && (id === undefined || client?.role === "console");
      touch.simulated ||= client?.role === "simulated";
      if (!endsWait || !touch.command)
        touch.command = client ? strings.lastCommand(client.name, command) : serversCommand;
      if (touch.gesture?.kind === "walked") touch.command += ` ${strings.cost(cost)}`;
      touches.set(key, touch);
    }
    const adds = events.some((event) => event.kind === "stream" && event.change.kind === "added");
    for (const event of events) {
      if (event.kind === "stream" && !(adds && event.change.kind === "trimmed")) {
        const touch = touches.get(event.key);
        if (touch) touch.streamChange = event.change;
      }
      if (event.kind !== "list" || !("index" in event.change)) continue;
      const touch = touches.get(event.key);
      // What LTRIM leaves is at the ends, which are shown anyway.
      if (touch && !has("trimmed")) touch.index = event.change.index;
    }
  }
  return touches;
}
