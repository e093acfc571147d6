import { adopt } from "./sheets.ts";

/** Adds the styles of code that was loaded late to the shadow root that `element` is in. */
export function adoptStyles(element: Element, css: string): void {
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) adopt(root, css);
}
