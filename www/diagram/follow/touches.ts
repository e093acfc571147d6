import { say } from "../../strings/say.ts";
import {
  type Action,
  type ClientId,
  type ClientView,
  type Cost,
  type Event,
  type Fact,
  type Key,
  keyId,
} from "../../wasm/listscope.js";
import type { ValueEvent, ValueKind } from "../values/renderer.ts";
import { rendererOf } from "../values/renderers.ts";
import type { Gesture } from "./gestures.ts";

/** What one action changed inside one value. */
export interface Edit {
  kind: ValueKind;
  changes: ValueEvent["change"][];
  action: Action;
}

/** What a frame's actions did to one key. */
export interface KeyActivity {
  events: number;
  actions: number;
  /** The latest command, with its client. */
  command: string;
  /** Its cost, where it had to search. */
  cost?: Cost | undefined;
  /** The latest command's. */
  gesture?: Gesture | undefined;
  /** Whether a person's command was among them. */
  typed: boolean;
  /** Whether a program's or a simulated client's was. */
  automated: boolean;
  edits: Edit[];
}

const keyOf = (event: Event) => ("key" in event ? [event.key] : []);

/** The keys at which a wait began or ended. */
function awaitedKeys(fact: Fact): Key[] {
  if (fact.kind === "blocked") return fact.places.map(({ key }) => key);
  if (fact.kind === "woken") return [fact.key];
  return "keys" in fact ? fact.keys : [];
}

function editOf(events: Event[], action: Action): Edit | undefined {
  const inner = events.filter((event) => "change" in event);
  const kind = inner.at(-1)?.kind;
  return kind && { kind, changes: inner.filter((event) => event.kind === kind).map(({ change }) => change), action };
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
    const serversCommand = isExpiry ? say("diagram-expired") : has("filled") ? "@fill" : command;
    const keys = [...facts.flatMap(awaitedKeys), ...events.flatMap(keyOf)];
    for (const key of new Set(keys)) {
      const cardId = keyId(action.database, key);
      const touch = touches.get(cardId) ?? {
        events: 0,
        actions: 0,
        command: "",
        typed: false,
        automated: false,
        edits: [],
      };
      const own = events.filter((event) => keyOf(event).includes(key));
      const edit = editOf(own, action);
      const watched = edit && rendererOf(edit.kind).watch?.(edit.changes, action);
      const unwatched = edit && watched ? edit.changes.length - watched.count : 0;
      touch.events += Math.max(1, own.length - unwatched);
      touch.actions += 1;
      touch.gesture = watched?.gesture;
      if (edit) touch.edits.push(edit);
      touch.typed ||= !endsWait && !isExpiry && (id === undefined || client?.role === "console");
      touch.automated ||= id !== undefined && client?.role !== "console";
      if (!endsWait || !touch.command) touch.command = client ? `${client.name}> ${command}` : serversCommand;
      touch.cost = touch.gesture?.kind === "walked" ? cost : undefined;
      touches.set(cardId, touch);
    }
  }
  return touches;
}
