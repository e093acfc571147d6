import { strings } from "../../strings/diagram.ts";
import type { Action, ClientId, ClientView, Key } from "../../wasm/listscope.js";
import { keysOf } from "./journeys.ts";

/** What a frame's actions did to one key. */
export interface Touch {
  events: number;
  /** The latest command, with its client. */
  command: string;
  /** Whether a person's command was among them. */
  typed: boolean;
  /** Whether a simulated client's was. */
  simulated: boolean;
  /** The index of the latest change to an entry. */
  index?: number;
}

/** Sums up a frame's actions by key, in the order in which the keys were first touched. */
export function touchesOf(actions: Action[], clientOf: (id: ClientId) => ClientView | undefined): Map<Key, Touch> {
  const touches = new Map<Key, Touch>();
  for (const { client: id, command, events } of actions) {
    const client = id === undefined ? undefined : clientOf(id);
    // The end of a wait is nobody's typing, and is told by the waiter's own shape.
    const endsWait = events.some(({ kind }) => kind === "woken" || kind === "timedOut");
    const isExpiry = id === undefined && command === "EXPIRE";
    const serversCommand = isExpiry ? strings.expired : command;
    for (const key of events.flatMap(keysOf)) {
      const touch = touches.get(key) ?? { events: 0, command: "", typed: false, simulated: false };
      touch.events += 1;
      touch.typed ||= !endsWait && !isExpiry && (id === undefined || client?.role === "console");
      touch.simulated ||= client?.role === "simulated";
      if (!endsWait || !touch.command)
        touch.command = client ? strings.lastCommand(client.name, command) : serversCommand;
      touches.set(key, touch);
    }
    for (const event of events) {
      if (event.kind !== "list" || !("index" in event.change)) continue;
      const touch = touches.get(event.key);
      if (touch) touch.index = event.change.index;
    }
  }
  return touches;
}
