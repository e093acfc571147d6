// For each generator, a site of two pages as it is before the recipe, and how to build it and switch it to dark.

import { join } from "node:path";
import { locate } from "../../../scripts/lib/commands.js";
import { toolsDir } from "../../../scripts/lib/paths.js";

export const BASE = "/guide/";

const QUEUE = '127.0.0.1:6379> RPUSH jobs a b c\n(integer) 3\n127.0.0.1:6379> LPOP jobs\n"a"';
const STACK = "redis> LPUSH undo x y\n(integer) 2\nredis> LLEN jobs\n(integer) 0";
const SQL = "SELECT * FROM jobs;";

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\``;
const queues = (info) =>
  `# Queues\n\nPush at one end, and pop at the other.\n\n${fence(info, QUEUE)}\n\n${fence("sql", SQL)}\n\n[Stacks](stacks.md)\n`;
const stacks = `# Stacks\n\nThe last in is the first out.\n\n${fence("text", STACK)}\n`;
const page = (script, body) =>
  `<!doctype html><html lang="en"><title>Guide</title><script type="module" ${script}></script>${body}`;

const indented = (text) => text.replace(/^/gm, "   ");
const darkenByColorScheme = (page) =>
  page.evaluate(() => {
    document.documentElement.style.setProperty("color-scheme", "dark");
    for (const each of document.querySelectorAll("div.body")) each.style.setProperty("color", "CanvasText");
  });

export const htmlWithMain = {
  "index.html": page('src="./main.js"', `<pre>${QUEUE}</pre><pre>${SQL}</pre><a href="stacks.html">Stacks</a>`),
  "stacks.html": page('src="./main.js"', `<pre>${STACK}</pre>`),
};

export const sites = [
  {
    name: "Plain HTML",
    isQuick: true,
    files: { "stacks.html": page('src="listscope/listscope.js" data-upgrade', `<pre>${STACK}</pre>`) },
    output: ".",
    darken: darkenByColorScheme,
  },
  {
    name: "mdBook",
    isQuick: true,
    files: {
      "book.toml": '[book]\ntitle = "Guide"\n',
      "src/SUMMARY.md": "- [Queues](index.md)\n- [Stacks](stacks.md)\n",
      "src/index.md": queues("bash"),
      "src/stacks.md": stacks,
    },
    build: `"${locate("mdbook")}" build`,
    output: "book",
    async darken(page) {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  {
    name: "MkDocs Material",
    navigatesInPlace: true,
    files: {
      "mkdocs.yml": `site_name: Guide
site_url: !ENV SITE_ADDRESS
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - { scheme: default, toggle: { icon: material/weather-night, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/weather-sunny, name: Go light } }
markdown_extensions: [pymdownx.highlight, pymdownx.superfences]
`,
      "docs/index.md": queues('bash title="A queue" linenums="1"'),
      "docs/stacks.md": stacks,
    },
    build: `"${join(toolsDir, "mkdocs/bin/mkdocs")}" build`,
    output: "site",
    darken: (page) => page.getByTitle("Go dark").click(),
  },
  {
    name: "Hugo",
    files: {
      "hugo.toml": `baseURL = "http://localhost${BASE}"\ndisableKinds = ["taxonomy", "term"]\n`,
      "layouts/all.html":
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Guide</title>{{ partial "listscope.html" . }}{{ .Content }}',
      "content/_index.md":
        queues("bash {linenos=table}").replace("stacks.md", "stacks/") +
        fence('text {data-listscope="skip"}', "LLEN q"),
      "content/stacks.md": stacks.replace("```text", "```text {linenos=inline}"),
    },
    build: `"${join(toolsDir, "hugo/bin/hugo")}" build`,
    output: "public",
    darken: darkenByColorScheme,
  },
  {
    name: "Sphinx",
    files: {
      "conf.py": 'project = "Guide"\nexclude_patterns = ["node_modules"]\n',
      "index.rst": `Queues\n======\n\n.. code-block:: text\n   :caption: A queue\n   :linenos:\n\n${indented(QUEUE)}\n
.. raw:: html\n\n   <!-- listscope: skip -->\n\n::\n\n   LLEN q\n
.. code-block:: sql\n\n${indented(SQL)}\n\n:doc:\`stacks\`\n`,
      "stacks.rst": `:orphan:\n\nStacks\n======\n\nThe last in is the first out::\n\n${indented(STACK)}\n`,
    },
    build: `"${join(toolsDir, "sphinx/bin/sphinx-build")}" --fail-on-warning . _build`,
    output: "_build",
    darken: darkenByColorScheme,
  },
  {
    name: "VitePress",
    navigatesInPlace: true,
    home: "vitepress",
    files: { "index.md": queues("bash:line-numbers"), "stacks.md": stacks },
    build: `../node_modules/.bin/vitepress build --base ${BASE}`,
    output: ".vitepress/dist",
    darken: (page) => page.getByRole("switch").first().click(),
  },
  {
    name: "Docusaurus",
    navigatesInPlace: true,
    home: "docusaurus",
    files: {
      "docusaurus.config.js": `export default {
        title: "Guide", url: "http://localhost", baseUrl: "${BASE}",
        presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
      };`,
      "docs/index.md": queues('bash title="A queue" showLineNumbers'),
      "docs/stacks.md": stacks,
    },
    build: "../node_modules/.bin/docusaurus build",
    output: "build",
    darken: (page) => page.getByRole("button", { name: /dark and light mode/ }).click(),
  },
];
