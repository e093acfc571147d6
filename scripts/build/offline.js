import { createHash } from "node:crypto";

const WORKER = "service-worker.js";
/** What the page never asks for, and fonts for scripts that most visitors never see. */
const NOT_KEPT =
  /^((index|live)\.html|cli\.js|engine\.js|server\.js|service-worker\.js)$|^assets\/(locale\.[\w-]+\.cli|listscope_served_bg|served?|listen|page-port)-|^assets\/(?!.*-latin-wght).*\.woff2$/;

/**
 * Tells the service worker which files make up this release. Any change to them changes the worker, which is how
 * browsers learn of it.
 * @type {import("vite").Plugin}
 */
export const listReleaseForWorker = {
  name: "list-release-for-worker",
  enforce: "post",
  generateBundle(_, bundle) {
    const hash = createHash("sha256");
    for (const file of Object.values(bundle)) hash.update(file.type === "chunk" ? file.code : file.source);
    const files = ["./", ...Object.keys(bundle).filter((name) => !NOT_KEPT.test(name))];
    const worker = bundle[WORKER];
    if (worker?.type !== "chunk") return this.error(`${WORKER} was not built`);
    worker.code = `const RELEASE=${JSON.stringify({ name: hash.digest("hex").slice(0, 16), files })};${worker.code}`;
  },
};
