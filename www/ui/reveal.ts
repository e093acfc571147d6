const MARGIN = 12;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The search ends at the shadow root, so the host page is never found. */
function scrollerOf(element: Element): HTMLElement | undefined {
  const parent = element.parentElement;
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Scrolls as little as it takes to show `element`, and as many of the `others` as fit with it, the last first. */
export function reveal(element: Element, others: Element[] = []): void {
  const scroller = scrollerOf(element);
  if (!scroller) return;
  const port = scroller.getBoundingClientRect();
  let box: { top: number; bottom: number } = element.getBoundingClientRect();
  for (const { top, bottom } of others.map((other) => other.getBoundingClientRect()).reverse()) {
    const both = { top: Math.min(top, box.top), bottom: Math.max(bottom, box.bottom) };
    if (both.bottom - both.top <= port.height) box = both;
  }
  if (box.top >= port.top && box.bottom <= port.bottom) return;
  // Where room is short, the margin goes first.
  const margin = Math.max(0, Math.min(MARGIN, (port.height - (box.bottom - box.top)) / 2));
  const top = Math.min(box.top - margin - port.top, Math.max(0, box.bottom + margin - port.bottom));
  const behavior = prefersReducedMotion() ? "instant" : "smooth";
  scroller.scrollBy({ top, behavior });
}
