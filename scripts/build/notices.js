// Writes the licences of all that the build ships into one file: npm packages, fonts, and the crates in the wasm.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ask, fail, run } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";
import { setUpBundleLicenses, WASM_TARGET } from "../setup/rust.js";
import { modules } from "./wasm.js";

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Notice */
/** @typedef {{ package_name: string, package_version: string, license: string, licenses: { text: string }[] }} Crate */

const NOTICES = "third-party-notices.txt";
/** What Vite's `build.license` finds in the JavaScript. */
const PACKAGES = "packages.json";
/** cargo-bundle-licenses takes a minute to compile, so its findings are committed, as a lock file is. */
const CRATES = "scripts/build/crate-licenses.json";

const INTRODUCTION = `listscope's files contain the following work of others.

The wasm files also contain parts of Rust's standard library, copyright The Rust Project Contributors, under the MIT
licence, whose terms stand below.`;

/** @type {import("vite").Plugin} */
export const writeNotices = {
  name: "write-notices",
  config: () => ({ build: { license: { fileName: PACKAGES } } }),
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const found = bundle[PACKAGES];
      if (found?.type !== "asset") return this.error(`${PACKAGES} was not built`);
      delete bundle[PACKAGES];
      const assets = Object.values(bundle).flatMap((file) => (file.type === "asset" ? file.originalFileNames : []));
      const fonts = packagesWith(assets.map((path) => resolve(this.environment.config.root, path)));
      const notices = [...JSON.parse(String(found.source)), ...fonts, ...(await crates())];
      const source = `${[INTRODUCTION, ...notices.map(format)].join(`\n\n${"=".repeat(80)}\n`)}\n`;
      // Without the mark, browsers take a text file for Windows-1252 unless its server says otherwise.
      this.emitFile({ type: "asset", fileName: NOTICES, source: `\ufeff${source}` });
    },
  },
};

/** @param {Notice} notice */
function format({ name, version, identifier, text }) {
  // Its terms name nobody, so they serve for a package that comes without them.
  if (!text && identifier === "Apache-2.0") text = readFileSync(join(rootDir, "scripts/build/Apache-2.0.txt"), "utf8");
  if (!text) fail(`${name} ${version} has no licence file, so its notice cannot be shipped.`);
  return `${name} ${version} (${identifier})\n\n${text.trim()}`;
}

/**
 * Vite does not look at the files that only style sheets name.
 * @param {string[]} files
 * @returns {Notice[]}
 */
function packagesWith(files) {
  const folders = files.flatMap((file) => file.match(/.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, version, identifier: license, text: readFileSync(join(folder, "LICENSE"), "utf8") };
  });
}

/** @returns {Promise<Notice[]>} */
async function crates() {
  const shipped = shippedCrates();
  if (shipped.some((crate) => !readCrates().has(crate))) {
    await setUpBundleLicenses();
    const files = ["--format", "json", "--previous", CRATES, "--output", CRATES];
    await run("cargo", ["bundle-licenses", "--features", "lua-module", "--prefer", "MIT", ...files]);
  }
  const known = readCrates();
  return shipped.map((id) => {
    const crate = known.get(id);
    const text = crate?.licenses.map(({ text }) => text.trim()).join("\n\n");
    if (!crate || text?.includes("NOT FOUND")) fail(`No licence text was found for ${id}. Put it into ${CRATES}.`);
    return { name: crate.package_name, version: crate.package_version, identifier: crate.license, text };
  });
}

/** Each as `name v1.2.3`. */
function shippedCrates() {
  const tree = ["tree", "--edges", "normal,no-proc-macro", "--target", WASM_TARGET, "--prefix", "none"];
  const lines = modules.map(({ features }) => ask("cargo", [...tree, ...features]) || fail("Failed: cargo tree"));
  return [...new Set(lines.join("\n").match(/^(?!listscope )\S+ v\S+/gm))].sort();
}

function readCrates() {
  /** @type {Crate[]} */
  const crates = JSON.parse(readFileSync(join(rootDir, CRATES), "utf8")).third_party_libraries;
  return new Map(crates.map((crate) => [`${crate.package_name} v${crate.package_version}`, crate]));
}
