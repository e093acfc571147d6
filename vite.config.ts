import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { commandNames } from "./scripts/build/command-names.js";
import { selfContainedEntry, sharedChunks, unusedLit } from "./scripts/build/first-load.js";
import { chunkFileName, joinedMessages } from "./scripts/build/locales.js";
import { writeNotices } from "./scripts/build/notices.js";
import { listReleaseForWorker } from "./scripts/build/offline.js";
import { distDir, rootDir } from "./scripts/lib/paths.js";

const sourceDir = join(rootDir, "www");

/** The modules that users import by name. Every other file carries a hash, and can be cached for ever. */
const publicModules = {
  engine: join(sourceDir, "engine/index.ts"),
  server: join(sourceDir, "serve/index.ts"),
  listscope: join(sourceDir, "listscope.ts"),
  "service-worker": join(sourceDir, "offline/worker.ts"),
  cli: join(sourceDir, "cli/main.ts"),
};

/** Vite wraps every `import()` in a preload helper that needs a DOM, and has no setting to leave it out. */
const plainDynamicImports: Plugin = {
  name: "plain-dynamic-imports",
  configResolved({ plugins }) {
    const helpers = plugins.filter(({ name }) => name.includes("import-analysis"));
    for (const helper of helpers) helper.applyToEnvironment = () => false;
  },
};

/** `import title from "./lesson.txt?title"` gives its first line, so that a menu need not download every lesson. */
const lessonTitles: Plugin = {
  name: "lesson-titles",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".txt?title")) return null;
    const [heading = ""] = readFileSync(id.slice(0, -"?title".length), "utf8").split("\n");
    return { code: `export default ${JSON.stringify(heading.replace("##", "").trim())}`, moduleType: "js" };
  },
};

export default defineConfig({
  root: sourceDir,
  base: "./",
  define: { COMMAND_NAMES: JSON.stringify(commandNames()) },
  plugins: [plainDynamicImports, selfContainedEntry, lessonTitles, joinedMessages, writeNotices, listReleaseForWorker],
  build: {
    outDir: distDir,
    // Only an earlier build is cleared, so a mistyped DIST_DIR deletes nothing.
    emptyOutDir: existsSync(join(distDir, "engine.js")),
    // The oldest that the README names. Newer syntax, CSS nesting and `light-dark()` are rewritten for them.
    target: ["chrome117", "firefox125", "safari16.4", "ios16.4", "node20"],
    // A strict Content Security Policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
    // Without the preload helper, nothing would fetch a lazy chunk's own style sheet.
    cssCodeSplit: false,
    rolldownOptions: {
      input: { ...publicModules, page: join(sourceDir, "index.html"), served: join(sourceDir, "live.html") },
      // In Node, the engine reads its wasm from disk.
      external: [/^node:/],
      // Keeps the exports without putting a forwarding module, and so a round trip, before the code.
      preserveEntrySignatures: "allow-extension",
      treeshake: { moduleSideEffects: [unusedLit] },
      output: {
        codeSplitting: { groups: sharedChunks },
        chunkFileNames: chunkFileName,
        entryFileNames: ({ name }) => (name in publicModules ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
