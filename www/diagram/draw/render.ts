import { render } from "lit";

/** lit-html draws into any element, though before 3.3 its types name only HTML's. */
export function renderSvg(content: unknown, canvas: SVGElement): void {
  render(content, canvas as Element as HTMLElement);
}
