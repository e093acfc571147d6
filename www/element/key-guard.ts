// Keeps an element's keys from the host page's shortcuts, which cannot see that they are meant for a field or a slider.
// Some listen in the capture phase, so a key is stopped at the window, and a copy goes round inside the shadow root.

const guarded = new WeakSet<Node>();

export function guardKeys(root: ShadowRoot): void {
  guarded.add(root);
}

/** The sooner, the fewer of the page's own listeners on the window come first. */
export function interceptKeys(): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) addEventListener(type, intercept, true);
}

export function isTypingIn(root: ShadowRoot): boolean {
  return root.activeElement?.matches("textarea, input, select") ?? false;
}

function intercept(event: KeyboardEvent): void {
  const [target] = event.composedPath();
  const root = target instanceof Node && target.getRootNode();
  if (!target || !(root instanceof ShadowRoot) || !guarded.has(root)) return;
  const { key, code, keyCode, repeat, isComposing, ctrlKey, shiftKey, altKey, metaKey } = event;
  // A button has no use for these, and the page may need them to close a dialog or to open its search.
  const isForPage = key === "Tab" || key === "Escape" || ctrlKey || metaKey;
  if (isForPage && !isTypingIn(root)) return;

  event.stopImmediatePropagation();
  const keys = { key, code, keyCode, repeat, isComposing, ctrlKey, shiftKey, altKey, metaKey };
  const copy = new KeyboardEvent(event.type, { ...keys, bubbles: true, cancelable: true });
  if (!target.dispatchEvent(copy)) event.preventDefault();
}
