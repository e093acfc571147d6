// What one action did to streams and their groups. This loads when a stream is first used.

import { anyOf } from "../strings/explain.ts";
import { strings as say } from "../strings/explain-streams.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action, StreamChange } from "../wasm/listscope.js";
import { eventsOf } from "./story.ts";

type Keyed = StreamChange & { key: string };

/** Of a read from many streams. */
const MOST_TOLD = 4;

/** The changes, with those of one kind in one stream together. */
function runsOf(action: Action): [Keyed, ...Keyed[]][] {
  const runs: [Keyed, ...Keyed[]][] = [];
  const changes = eventsOf(action, "stream").map(({ key, change }) => ({ ...change, key }));
  for (const change of changes) {
    const run = runs.find(([{ kind, key }]) => kind === change.kind && key === change.key);
    if (run) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

const idsOf = (run: Keyed[]) => run.flatMap((change) => ("id" in change ? [change.id] : []));

function tell(run: [Keyed, ...Keyed[]], brief: boolean): Prose[] {
  const [[change], ids] = [run, idsOf(run)];
  switch (change.kind) {
    case "added":
      return [say.added(change.id, change.key), ...(change.overflow && !brief ? [say.newNode(change.overflow)] : [])];
    case "deleted":
      return [say.deleted(ids, run.filter((each) => each.kind === "deleted" && each.nodeDropped).length)];
    case "trimmed":
      return [change.count > 0 ? say.trimmed(change.count, change.nodes, change.exact) : say.notTrimmed(change.exact)];
    case "lastIdSet":
      return [say.lastIdSet(change.id)];
    case "read":
      return [say.read(change.count, change.key)];
    case "groupCreated":
      return [say.groupCreated(change.group, change.cursor)];
    case "groupDestroyed":
      return [say.groupDestroyed(change.group)];
    case "cursorSet":
      return [say.cursorSet(change.group, change.cursor)];
    case "consumerCreated":
      return brief ? [] : [say.consumerCreated(change.group, change.consumer)];
    case "consumerRemoved":
      return [say.consumerRemoved(change.group, change.consumer, change.lost)];
    case "delivered":
      return [say.delivered(ids, change.group, change.consumer, change.pending)];
    case "redelivered":
      return [say.redelivered(ids, change.consumer)];
    case "acknowledged":
      return [say.acknowledged(ids, change.group)];
    case "claimed": {
      const holders = run.flatMap((each) => (each.kind === "claimed" && each.from !== undefined ? [each.from] : []));
      return [say.claimed(ids, change.consumer, [...new Set(holders)])];
    }
    case "forgotten":
      return [say.forgotten(ids)];
  }
}

/** `brief` is for an action that is only part of a story. */
export function explainChanges(action: Action, brief: boolean): Prose[] {
  const founded = eventsOf(action, "keyCreated").map(({ key }) => say.founded(key));
  const told = runsOf(action).flatMap((run) => tell(run, brief));
  // A consumer joins just by asking, even if it gets nothing.
  const isIdle = !brief && action.events.every((event) => "change" in event && event.change.kind === "consumerCreated");
  const remark = isIdle ? say.idle[action.command] : undefined;
  return [...founded, ...told.slice(0, MOST_TOLD), ...(remark ? [remark] : [])];
}

export const explainParked = ({ command }: Action, keys: string[], timeout: number | undefined) =>
  say.parked(anyOf(keys), command === "XREADGROUP", timeout);

/** What a woken reader got, if anything. */
export function explainWake(action: Action, reason: Prose): Prose | undefined {
  const run = runsOf(action).find(([{ kind }]) => kind === "read" || kind === "delivered");
  if (run?.[0].kind === "read") return say.wokeAndRead(reason, run[0].last);
  return run?.[0].kind === "delivered" ? say.wokeAndGot(reason, idsOf(run), run[0].consumer) : undefined;
}
