import type { Frame, Key, WasmEngine } from "../wasm/listscope.js";
import type { Viewer } from "./viewer.ts";

/** What a panel's constructor is given. */
export interface PanelContext {
  viewer: Viewer;
  /** Only for questions. Input goes through the viewer. */
  wasm: WasmEngine;
  focusInput(): void;
  /** If given, the diagram draws only these, and the keys that are used later. */
  keys?: Key[] | undefined;
}

/** A part of the workbench. It gets every frame, and sends its input to the viewer. */
export interface Panel {
  readonly element: HTMLElement;
  readonly styles?: string;
  /** A live region that has to stay in the page while the panel is hidden. */
  readonly announcer?: HTMLElement;
  /** Returns true if it wants another frame at once. */
  draw(frame: Frame): unknown;
  dispose?(): void;
}
