// The DOM events of an element. They bubble, also out of shadow roots.

export interface CommandDetail {
  client: string;
  text: string;
}

export interface ReplyDetail {
  client: string;
  /** What redis-cli prints. */
  text: string;
  error: boolean;
  /** The client had been blocked. */
  late: boolean;
}

export interface SolvedDetail {
  /** Null for a challenge in the element's own content. */
  lesson: string | null;
  /** The reader pressed "Show solution". */
  usedSolution: boolean;
}

interface Details {
  "listscope-solved": SolvedDetail;
  /** The reader went on to this lesson, or left the lessons. */
  "listscope-lesson": string | null;
  /** Something other than time has changed the session that `engine.transcript()` gives. */
  "listscope-change": null;
  /** A reset, an undo or a branch has replaced this session. It comes before the `listscope-change` for that. */
  "listscope-replaced": { transcript: string };
  /** These two stand around all that a lesson plays, so that the hosted page can tell it from what the reader types. */
  "listscope-beforestep": null;
  "listscope-afterstep": { hasOwnWork: boolean };
  "listscope-ready": null;
  "listscope-error": Error;
  "listscope-command": CommandDetail;
  "listscope-reply": ReplyDetail;
}

type Events = { [Type in keyof Details]: CustomEvent<Details[Type]> };

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}

export function announce<Type extends keyof Details>(element: Element, type: Type, detail: Details[Type]): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
