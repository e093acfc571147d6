// Where a list's bytes go: one bar, and the sum that it stands for.

import { html, nothing, svg } from "lit";
import { inBytes } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { MemoryView } from "../../../wasm/listscope.js";
import type { CardContext } from "../../context.ts";
import type { ValueOf } from "../renderer.ts";

const SHARES = ["payload", "entries", "nodes", "key"] as const;

export function drawMemory({ bytes: total, length }: ValueOf<"list">, { wasm, key }: CardContext) {
  const memory = wasm.memory(key);
  if (!memory) return nothing;
  const percent = (bytes: number) => `${(100 * bytes) / (total + memory.saved)}%`;
  let before = 0;
  const bars = SHARES.map((share) => {
    before += memory[share];
    return svg`<rect data-share=${share} x=${percent(before - memory[share])} width=${percent(memory[share])} height="14" />`;
  });
  const saving = svg`<rect data-share="saved" x=${percent(total)} y="17" width=${percent(memory.saved)} height="6" />`;
  const term = (share: keyof MemoryView | "total", sign: string, bytes: number) => {
    const [name, detail] =
      share === "total"
        ? ["MEMORY USAGE", say("list-memory-total-detail", { size: total / length })]
        : [say(`list-memory-${share}`), say(`list-memory-${share}-detail`)];
    return html`
      <li data-share=${share}><b>${sign}${inBytes(bytes)}</b> <span>${name}</span> <small>${detail}</small></li>`;
  };
  return html`
    <div class="key-memory">
      <svg height=${memory.saved > 0 ? 24 : 14} aria-hidden="true">${bars}${memory.saved > 0 ? saving : nothing}</svg>
      <ul>
        ${SHARES.map((share, at) => term(share, at > 0 ? "+ " : "", memory[share]))}
        ${memory.saved > 0 ? term("saved", "− ", memory.saved) : nothing}
        ${term("total", "= ", total)}
      </ul>
    </div>`;
}
