/**
 * When the focused element inside `root` is removed or hidden, the browser drops the focus to the body, and someone who
 * uses a keyboard starts again from the top of the page. This gives it to the nearest ancestor that is still there.
 */
export function keepFocus(root: HTMLElement): void {
  /** The focused element, and its ancestors up to `root`. */
  let path: HTMLElement[] = [];
  const changes = new MutationObserver((records) => {
    const [focused] = path;
    if (!focused) return;
    const wasRemoved = records.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(focused)));
    const isLost = wasRemoved ? document.activeElement === document.body : !isUsable(focused);
    if (isLost) path.filter(isUsable).some(takeFocus);
  });

  root.addEventListener("focusin", (event) => {
    const targets = event.composedPath() as HTMLElement[];
    path = targets.slice(0, targets.indexOf(root) + 1);
    changes.observe(root, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] });
  });
  // Some browsers report a removal this way too, so the observer has its turn first.
  root.addEventListener("focusout", () => setTimeout(() => root.matches(":focus-within") || changes.disconnect()));
}

const isUsable = (element: Element) => element.isConnected && !element.closest("[hidden], :disabled");

/** Returns whether it could. */
function takeFocus(element: HTMLElement): boolean {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
  return element.matches(":focus");
}
