// Makes each part of a language's catalogue one download.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * `LANGUAGE/start.json?messages=FOLDER` gives all the Fluent files of that folder as one text.
 * @type {import("vite").Plugin}
 */
export const joinedMessages = {
  name: "joined-messages",
  enforce: "pre",
  load(id) {
    const [start = "", folder] = id.split(/\?(?:.*&)?messages=/);
    if (folder === undefined) return null;
    const dir = join(dirname(start), folder === "embed" ? "" : folder);
    const files = readdirSync(dir).flatMap((name) => (name.endsWith(".ftl") ? [join(dir, name)] : []));
    for (const file of files) this.addWatchFile(file);
    const text = files.map((file) => readFileSync(file, "utf8")).join("\n");
    return { code: `export default ${JSON.stringify(text.replace(/^#.*\n/gm, ""))}`, moduleType: "js" };
  },
};

/**
 * Puts its language into the name of a translated file, so that the service worker can keep only one.
 * @param {{ facadeModuleId?: string | null }} chunk
 */
export function chunkFileName({ facadeModuleId }) {
  const [, language, part = "[name]"] =
    /locales[\\/]([\w-]+)[\\/](?:.*messages=(\w+))?/.exec(facadeModuleId ?? "") ?? [];
  return language ? `assets/locale.${language}.${part}-[hash].js` : "assets/[name]-[hash].js";
}
