import { render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { drawHeld, type LogLineOf } from "./lines.ts";

/** The notes under commands that were held back. Each offers to send its command from elsewhere, while it is held. */
export class HeldLines {
  readonly #viewer: Viewer;
  readonly #resent = new WeakSet<HTMLElement>();
  readonly #offering = new Map<HTMLElement, LogLineOf<"held">>();

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  offer(line: LogLineOf<"held">, entry: HTMLElement): void {
    const resend = () => {
      this.#resent.add(entry);
      this.#viewer.act((wasm) => wasm.resend(line.client, line.ticket));
    };
    this.#offering.set(entry, line);
    render(drawHeld(false, resend), entry);
  }

  update(): void {
    for (const [entry, { client, ticket }] of this.#offering) {
      if (!(entry.parentNode && this.#viewer.ask((wasm) => wasm.isHeld(client, ticket)))) this.withdraw(entry);
    }
  }

  withdraw(entry: HTMLElement): void {
    if (this.#offering.delete(entry)) render(drawHeld(this.#resent.has(entry)), entry);
  }
}
