const MARGIN = 12;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The search ends at the shadow root, so the host page is never found. */
function scrollerOf(element: HTMLElement): HTMLElement | undefined {
  const parent = element.parentElement;
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Scrolls as little as it takes to show `element`, which is about to grow by `growth`, and `headroom` above it. */
export function reveal(element: HTMLElement, growth: number, headroom = 0): void {
  const scroller = scrollerOf(element);
  if (!scroller) return;
  const [box, port] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const toShowTop = box.top - headroom - MARGIN - port.top;
  const toShowBottom = box.bottom + growth + MARGIN - port.bottom;
  const top = Math.min(toShowTop, Math.max(0, toShowBottom));
  const behavior = prefersReducedMotion() ? "instant" : "smooth";
  if (Math.abs(top) > MARGIN) scroller.scrollBy({ top, behavior });
}
