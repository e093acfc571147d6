// Shapes what an embed downloads first: `listscope.js` alone, then the wasm and a few modules side by side.

const ENTRY = /[\\/]listscope\.ts$/;
const COPY = "in-entry";

/**
 * Makes `listscope.js` import nothing, so that no round trip comes before its request for the wasm. It gets its own
 * copies of the few modules that it shares, and the hosted page loads it as any other page does.
 * @type {import("vite").Plugin}
 */
export const selfContainedEntry = {
  name: "self-contained-entry",
  enforce: "pre",
  apply: "build",
  async resolveId(source, importer, { kind }) {
    if (!importer) return null;
    if (ENTRY.test(source)) return { id: "../listscope.js", external: "absolute" };
    if (kind !== "import-statement" || !(ENTRY.test(importer) || importer.endsWith(COPY))) return null;
    const id = (await this.resolve(source, importer))?.id;
    // Vite knows JSON by the end of the id.
    return id && `${id}${id.includes("?") ? "&" : "?"}${COPY}${id.endsWith(".json") ? ".json" : ""}`;
  },
};

/** Left alone, these would be a dozen tiny files, which compress worse. */
export const sharedChunks = [
  // The command line loads this one too, so nothing in it may need a DOM.
  { name: "engine", test: /www[\\/](engine[\\/](?!index).*\.ts$|wasm[\\/])/ },
  {
    name: "strings",
    test: /@fluent[\\/]|www[\\/]strings[\\/](catalogue|say|format|messages|language)\.ts$|start\.json$/,
  },
  {
    name: "drawing",
    test: /lit-html[\\/](lit-html|[\w-]*directive(-helpers)?|directives[\\/](keyed|live|ref|repeat))\.js|lit[\\/]directives[\\/](keyed|live|ref|repeat)\.js|www[\\/](element[\\/]events\.ts|(ui|frames)[\\/][\w-]+\.ts|ui[\\/]controls\.css\?inline)$/,
  },
];

/** Only Lit's templates are used, but its base classes register themselves, and would be kept for that. */
export const unusedLit = {
  test: /node_modules[\\/](lit[\\/]index|lit-element[\\/]|@lit[\\/]reactive-element[\\/])/,
  sideEffects: false,
};
