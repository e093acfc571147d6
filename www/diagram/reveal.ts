const MARGIN = 12;

/** The search ends at the shadow root, so the host page is never found. */
function scrollerOf(element: HTMLElement): HTMLElement | undefined {
  const parent = element.parentElement;
  if (!parent) return undefined;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Scrolls as little as it takes to show `element`, which is about to grow by `growth`. */
export function reveal(element: HTMLElement, growth: number, behavior: ScrollBehavior): void {
  const scroller = scrollerOf(element);
  if (!scroller) return;
  const [box, port] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const toShowTop = box.top - MARGIN - port.top;
  const toShowBottom = box.bottom + growth + MARGIN - port.bottom;
  const top = Math.min(toShowTop, Math.max(0, toShowBottom));
  if (Math.abs(top) > MARGIN) scroller.scrollBy({ top, behavior });
}
