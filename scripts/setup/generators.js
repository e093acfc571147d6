// The site generators that docs/embedding.md has recipes for. Each gets a folder under .tools.

import { join } from "node:path";
import { ask, hasVersion, locate } from "../lib/commands.js";
import { toolsDir } from "../lib/paths.js";
import { installFromCargo, installFromConda, installFromNpm } from "./installers.js";
import { createVirtualEnvironment } from "./python.js";

const MDBOOK_VERSION = "0.5.2";
const MKDOCS_MATERIAL_VERSION = "9.8.3";
const HUGO_VERSION = "0.162.1";
const SPHINX_VERSION = "9.0.4";
const VITEPRESS = { vitepress: "1.6.4" };
const DOCUSAURUS = {
  "@docusaurus/core": "3.10.2",
  "@docusaurus/preset-classic": "3.10.2",
  react: "19",
  "react-dom": "19",
};

export async function setUpMdBook() {
  if (hasVersion("mdbook", `v${MDBOOK_VERSION}`)) return;
  if (locate("micromamba")) await installFromConda("mdbook", [`mdbook=${MDBOOK_VERSION}`]);
  else await installFromCargo("mdbook", MDBOOK_VERSION);
}

export async function setUpMkDocs() {
  const python = join(toolsDir, "mkdocs/bin/python");
  if (ask(python, ["-c", "import material; print(material.__version__)"]) === MKDOCS_MATERIAL_VERSION) return;
  await createVirtualEnvironment("mkdocs", `mkdocs-material==${MKDOCS_MATERIAL_VERSION}`);
}

export async function setUpHugo() {
  if (ask(join(toolsDir, "hugo/bin/hugo"), ["version"]).includes(`v${HUGO_VERSION}`)) return;
  await installFromConda("hugo", [`hugo=${HUGO_VERSION}`]);
}

export async function setUpSphinx() {
  const python = join(toolsDir, "sphinx/bin/python");
  if (ask(python, ["-c", "import sphinx; print(sphinx.__version__)"]) === SPHINX_VERSION) return;
  await createVirtualEnvironment("sphinx", `sphinx==${SPHINX_VERSION}`);
}

export const setUpVitePress = () => installFromNpm("vitepress", VITEPRESS);
export const setUpDocusaurus = () => installFromNpm("docusaurus", DOCUSAURUS);
