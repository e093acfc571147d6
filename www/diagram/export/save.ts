// Saves the diagram as an SVG file that needs nothing else. This folder loads on first use.

import { saveFile } from "../../element/save-file.ts";
import { snapshot } from "./snapshot.ts";

const FILE_NAME = "listscope.svg";

export function save(diagram: HTMLElement): void {
  const text = new XMLSerializer().serializeToString(snapshot(diagram));
  saveFile(FILE_NAME, text, "image/svg+xml");
}
