// What an embed can do before it needs the rest of the engine. Anything left out still works, after that download.

import { readFileSync } from "node:fs";

/**
 * Makes the calls of an element that plays its content while nobody touches it.
 * @param {typeof import("../../www/wasm/listscope.js")} bindings
 */
export function rehearse({ Core, isTranscript, transcriptNeedsLua }) {
  const transcript = readFileSync(new URL("rehearsal.txt", import.meta.url), "utf8");
  const core = new Core(0, 0);
  core.onLateReply(() => {});
  core.watch();
  isTranscript(transcript);
  for (const part of transcript.split("\n\n")) {
    transcriptNeedsLua(part);
    const ticket = core.paste(part, "you");
    do draw(core);
    while (!core.played(ticket));
  }
  core.hurry();
  for (let second = 0; second < 10; second++) draw(core);
}

/** @param {import("../../www/wasm/listscope.js").Core} core */
function draw(core) {
  core.tick(1000);
  core.frame();
  core.now();
  for (const { key } of core.keys("", 0, 20).keys) {
    core.key(key);
    core.nodeAt(key, 0);
    core.nodes(key, 0, 1);
    core.buckets(key, 100);
    core.entries(key, 0, 16);
  }
}
