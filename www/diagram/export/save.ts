// Saves the diagram as an SVG file that needs nothing else. This folder loads on first use.

import { saveFile } from "../../element/save-file.ts";
import { snapshot } from "./snapshot.ts";

const FILE_NAME = "listscope.svg";

export function save(diagram: HTMLElement): void {
  // A card that has just caught up would be copied with its old height and colours.
  for (const animation of diagram.getAnimations({ subtree: true })) {
    if (animation instanceof CSSTransition) animation.finish();
  }
  const text = new XMLSerializer().serializeToString(snapshot(diagram));
  saveFile(FILE_NAME, text, "image/svg+xml");
}
