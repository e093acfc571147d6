// Where a DUMP is opened, dropped or pasted, and the picture of its list.

import { html, nothing } from "lit";
import { say } from "../../strings/say.ts";
import { quote } from "../../wasm/listscope.js";
import type { Dump } from "./dump.ts";

/** `key` is what the file's name or the pasted command suggests. */
type Open = (saved: Blob, key: string | undefined) => void;

export function drawDumpCard(key: string, problem: string | undefined, open: Open) {
  const openFile = (file: File | undefined) => file && open(file, /^(.+)\.dump$/.exec(file.name)?.[1]);
  const openText = (text: string) =>
    open(new Blob([text]), /\bDUMP ["']?([^\s"']+)/i.exec(text.split('"\\', 1)[0] ?? "")?.[1]);
  const choose = ({ target }: { target: HTMLInputElement }) => {
    openFile(target.files?.[0]);
    target.value = "";
  };
  // A field would take seconds to lay out megabytes of text.
  const take = (event: ClipboardEvent | DragEvent) => {
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    event.preventDefault();
    event.stopPropagation();
    if (data?.files[0]) openFile(data.files[0]);
    else openText(data?.getData("text") ?? "");
  };
  const type = ({ target }: { target: HTMLTextAreaElement }) => {
    openText(target.value);
    target.value = "";
  };
  const word = /^[\w:.-]+$/.test(key) ? key : `'${key.replaceAll("'", String.raw`'\''`)}'`;
  return html`
    <section class="card dump" @paste=${take} @drop=${take} @dragover=${(event: Event) => event.preventDefault()}>
      <div class="card-heading row wraps"><h2>${say("size-dump-title")}</h2><p class="note dim">${say("size-dump-how")}</p></div>
      <div class="row wraps">
        <code>redis-cli --raw DUMP ${word} > ${/^[\w.-]+$/.test(key) ? `${key}.dump` : "dump.bin"}</code>
        <label class="button primary file">${say("size-dump-open")}<input type="file" @change=${choose} /></label>
        <textarea class="field" rows="1" spellcheck="false" aria-label=${say("size-dump-label")} placeholder=${say("size-dump-paste")} @input=${type}></textarea>
      </div>
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
    </section>`;
}

export function createPicture({ payload }: Dump, key: string): HTMLElement {
  const scope = document.createElement("list-scope");
  const fill = async () => {
    const client = scope.engine?.connect("dump");
    await client?.call("RESTORE", key, 0, payload);
    client?.close();
    await scope.run(`> clear\n> MEMORY USAGE ${quote(key)} SAMPLES 0`);
  };
  void scope.ready.then(fill);
  return scope;
}
