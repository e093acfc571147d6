const MARGIN = 12;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The search ends at the shadow root, so the host page is never found. */
function scrollerOf(element: HTMLElement): HTMLElement | undefined {
  const parent = element.parentElement;
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Scrolls as little as it takes to show `element`, and the `others` too if all fit together. */
export function reveal(element: HTMLElement, others: HTMLElement[] = []): void {
  const scroller = scrollerOf(element);
  if (!scroller) return;
  const [own, port] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const boxes = [own, ...others.map((other) => other.getBoundingClientRect())];
  const all = { top: Math.min(...boxes.map(({ top }) => top)), bottom: Math.max(...boxes.map(({ bottom }) => bottom)) };
  const box = all.bottom - all.top <= port.height ? all : own;
  if (box.top >= port.top && box.bottom <= port.bottom) return;
  // Where room is short, the margin goes first.
  const margin = Math.max(0, Math.min(MARGIN, (port.height - (box.bottom - box.top)) / 2));
  const top = Math.min(box.top - margin - port.top, Math.max(0, box.bottom + margin - port.bottom));
  const behavior = prefersReducedMotion() ? "instant" : "smooth";
  scroller.scrollBy({ top, behavior });
}
