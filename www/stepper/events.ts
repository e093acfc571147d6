// Two events stand around all that a lesson plays, so that the hosted page can tell it from what the reader types.

declare global {
  interface GlobalEventHandlersEventMap {
    "listscope-beforestep": CustomEvent<null>;
    "listscope-afterstep": CustomEvent<{ hasOwnWork: boolean }>;
  }
}

export function stepEvents(host: Element) {
  return {
    beforeStep: () => host.dispatchEvent(new CustomEvent("listscope-beforestep")),
    afterStep: (hasOwnWork: boolean) =>
      host.dispatchEvent(new CustomEvent("listscope-afterstep", { detail: { hasOwnWork } })),
  };
}
