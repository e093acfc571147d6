// A drawing may remove, hide or move the control that has the focus, which would then fall to the page's body.

/** What takes over, inside an open node or a card. */
const HEIRS = { ".inside": "[data-enlarged] > .part-name", ".key-card": ".key-picture" };

/** Call before drawing, and call what it returns afterwards. The focus then stays as near as it can to where it was. */
export function holdFocus(canvas: HTMLElement): () => void {
  const focused = canvas.querySelector<HTMLElement>(":focus");
  if (!focused) return () => {};
  const homes = Object.entries(HEIRS).map(([home, heir]) => ({ home: focused.closest(home), heir }));
  return () => {
    if (canvas.querySelector(":focus")?.checkVisibility()) return;
    const heirs = homes.map(({ home, heir }) => home?.querySelector<HTMLElement>(heir));
    [focused, ...heirs, canvas].find((element) => element?.checkVisibility())?.focus({ preventScroll: true });
  };
}
