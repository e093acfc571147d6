// Keeps an element's keys from the host page's shortcuts, which cannot see that they are meant for a field or a slider.
// Some listen in the capture phase, so a key is stopped at the window, and a copy goes round inside the shadow root.

const guarded = new WeakSet<Node>();

export function guardKeys(root: ShadowRoot): void {
  guarded.add(root);
  root.addEventListener("keydown", leaveToInputMethod, true);
}

/**
 * While an input method composes, Enter, Escape, Tab and the arrows are its own, so no listener in the element gets them.
 * Safari ends the composition before the key that ends it, which then shows only by its code.
 */
function leaveToInputMethod(event: Event): void {
  const { isComposing, keyCode } = event as KeyboardEvent;
  if (isComposing || keyCode === 229) event.stopImmediatePropagation();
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
  // In Firefox a KeyboardEvent always leaves the shadow root, and so would come here again.
  const copy = Object.assign(new Event(event.type, { bubbles: true, cancelable: true }), keys);
  if (!target.dispatchEvent(copy)) event.preventDefault();
}
