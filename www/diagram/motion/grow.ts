// The move between two zoom levels: an enlargement grows out of its detail, and shrinks back into it.

import { prefersReducedMotion } from "../../ui/reveal.ts";

const GROW_MS = 340;
const RING_MS = 1600;

export async function grow(element: Element, detail: DOMRect | undefined, direction: "normal" | "reverse" = "normal") {
  if (!detail || prefersReducedMotion()) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const small = `translate(${detail.x - x}px, ${detail.y - y}px) scale(${detail.width / width}, ${detail.height / height})`;
  const keyframes = { transform: [small, "none"], transformOrigin: ["0 0", "0 0"], opacity: [0.1, 1] };
  await element.animate(keyframes, { duration: GROW_MS, easing: "cubic-bezier(0.2, 0.7, 0.2, 1)", direction }).finished;
}

/** Points a card out for a moment. */
export function ring(element: Element): void {
  const lit = { boxShadow: "0 0 0 2px var(--ls-accent)" };
  element.animate(
    [
      { ...lit, offset: 0.1 },
      { ...lit, offset: 0.7 },
    ],
    RING_MS,
  );
}
