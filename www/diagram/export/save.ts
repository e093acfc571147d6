// Saves the diagram as an SVG file that needs nothing else. This folder loads on first use.

import { snapshot } from "./snapshot.ts";

const FILE_NAME = "listscope.svg";
/** The browser reads the address after the click, and does not say when. */
const KEEP_MS = 60_000;

export function save(diagram: HTMLElement): void {
  const text = new XMLSerializer().serializeToString(snapshot(diagram));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  link.download = FILE_NAME;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
