// The diagram, in the box that scrolls it.

import { Diagram } from "../diagram/diagram.ts";
import { strings } from "../strings/element.ts";
import { createElement } from "./dom.ts";
import type { PanelContext } from "./late-panel.ts";
import type { Panel } from "./workbench.ts";

export { diagramStyles as styles } from "../diagram/diagram.ts";

export function create({ core, session }: PanelContext): Panel {
  const element = createElement("div", "canvas", { role: "group", "aria-label": strings.diagram, tabindex: "0" });
  const diagram = new Diagram(element, core, session.invalidate);
  return { element, draw: (frame) => diagram.draw(frame), dispose: () => diagram.dispose() };
}
