// Where the checker finds code, and its marks, in each format.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { mutate, pick, rounds } from "./support/fuzz.js";

const { findBlocks } = (await runnerImport(fileURLToPath(new URL("../../www/cli/blocks.ts", import.meta.url)))).module;

const SESSION = "> LLEN q\n(integer) 1";
const FENCE = `\`\`\`sh\n${SESSION}\n\`\`\``;
const indented = (text, by = 4) => text.replace(/^/gm, " ".repeat(by));

/** The mark of each block. Each must hold the session, and begin on a line of the file that has its command. */
function marksIn(name, page) {
  const all = [page, `\ufeff${page.replaceAll("\n", "\r\n")}`].map((text) => {
    const blocks = findBlocks(name, text).filter(({ kind }) => kind !== "span");
    for (const { text, offset } of blocks) {
      assert.equal(text.replace(/^ +/gm, "").trim(), SESSION, page);
      assert.match(page.split("\n")[offset], /LLEN/, page);
    }
    return blocks.map(({ mark }) => mark ?? "");
  });
  assert.deepEqual(all[1], all[0]);
  return all[0];
}

test("a session is found once, wherever it stands in Markdown", () => {
  for (const page of [
    FENCE,
    indented(SESSION),
    `1. Step\n\n${indented(FENCE, 3)}`,
    `{{% cli %}}\n${SESSION}\n{{% /cli %}}`,
    `{{< docs/try-it a "b c" >}}\n${SESSION}\n{{</ docs/try-it >}}`,
    `{{< example set="lists"\n    step="one" >}}\n${SESSION}\n{{< /example >}}`,
    `{{< figure src="a.png" >}}\n\n{{< cli >}}\n${SESSION}{{< /cli >}}`,
    indented(`{{< highlight sh >}}\n${SESSION}\n{{< /highlight >}}`),
    `{{< tabs >}}\n{{< tab >}}\n${FENCE}\n{{< /tab >}}\n{{< /tabs >}}`,
    `{{< tabs >}}\n{{< tab >}}\n${SESSION}\n{{< /tab >}}\n{{< /tabs >}}`,
    `{% highlight bash linenos %}\n${SESSION}\n{% endhighlight %}`,
    `{%- codeblock lang:sh -%}\n${SESSION}\n{%- endcodeblock -%}`,
    `<Tabs>\n<TabItem value="cli">\n${FENCE}\n</TabItem>\n</Tabs>`,
    `<Tabs>\n  <TabItem value="cli">\n${indented(FENCE, 6)}\n  </TabItem>\n</Tabs>`,
    `<pre>\n${SESSION}\n</pre>`,
    `Use \`<pre>\` or \`<textarea>\`.\n\n<Title>\n\n<PRE><code>&gt; <b>LLEN</b> q\n(integer) 1</code></PRE>`,
    `A <list-scope> plays this:\n\n<list-scope>\n\n${FENCE}\n\n</list-scope>`,
    `<list-scope>\n\n${indented(SESSION)}\n\n    </list-scope>`,
  ]) {
    assert.deepEqual(marksIn("a.md", `# Title\n\n${page}\n\nThe end.\n`), [""], page);
  }
});

test("markup that is only shown, or is commented out, holds no session", () => {
  const shown = [`<pre>\n${SESSION}\n</pre>`, `{{< cli >}}\n${SESSION}\n{{< /cli >}}`];
  for (const page of [...shown.map((text) => `\`\`\`html\n${text}\n\`\`\``), indented(shown[0])]) {
    assert.deepEqual(
      findBlocks("a.md", page).map(({ text }) => shown.includes(text.trim())),
      [true],
    );
  }
  assert.deepEqual(findBlocks("a.md", `<!--\n${FENCE}\n${shown[0]}\n-->`), []);
});

test("a highlighter's line numbers and buttons are not code", () => {
  for (const page of [
    `<pre><span class="linenos">1</span>&gt; LLEN q\n<span class="linenos">2</span>(integer) 1<button>Copy</button></pre>`,
    `<table><td class="gutter"><pre>1\n2</pre></td><td><pre>${SESSION}</pre></td></table>`,
    `<pre><code><span>&gt; LLEN q<br></span><span>(integer) 1<br></span></code></pre>`,
    `<pre><div>&gt; LLEN q</div><div>(integer) 1</div></pre>`,
    `<pre><div>&gt; LLEN q</div>(integer) 1</pre>`,
    `<script>"<pre>no</pre>"</script><pre>&gt; LLEN q<br>\n(integer) 1</pre>`,
  ]) {
    assert.deepEqual(marksIn("a.html", `<!doctype html>\n<p>Text\n${page}`), [""], page);
  }
});

test("a line that ends in an ampersand moves no block, and no reply", () => {
  for (const name of ["a.html", "a.md"]) {
    const page = `<p>redis-server &\n</p>\n<pre>\nredis-server &\n${SESSION}\n</pre>`;
    const blocks = findBlocks(name, page).map(({ text, offset }) => ({ text, offset }));
    assert.deepEqual(blocks, [{ text: `redis-server &\n${SESSION}\n`, offset: 3 }]);
  }
});

test("reStructuredText has code in directives and literal blocks", () => {
  for (const page of [
    `Try it::\n\n${indented(SESSION)}`,
    `.. code-block:: redis\n   :caption: A list\n\n${indented(SESSION, 3)}`,
    `.. note::\n\n   .. code::\n\n${indented(SESSION, 6)}\n\n   More of the note.`,
    `- Try it::\n\n${indented(SESSION)}\n\n  More of the item.`,
  ]) {
    assert.deepEqual(marksIn("a.rst", `Title\n=====\n\n${page}\n\nThe end.\n`), [""], page);
  }
});

test("a mark belongs to the next block, or to all that it surrounds", () => {
  const markdown = [
    `<!-- listscope: skip -->\n${FENCE}`,
    FENCE,
    `{/* listscope: fresh */}\n\n${FENCE}`,
    `<!-- listscope: setup\n> RPUSH q a\n-->\n\n${indented(SESSION)}`,
    `<!-- listscope: skip -->\n\nProse comes between.\n\n${FENCE}`,
    `<div data-listscope="continue">\n\n${FENCE}\n\n<pre>${SESSION}</pre>\n</div>`,
    `<!-- listscope: skip -->\n{{< cli >}}\n${SESSION}\n{{< /cli >}}`,
    `\`<!-- listscope: skip -->\`\n${FENCE}`,
  ].join("\n\n");
  const setup = "setup\n> RPUSH q a";
  assert.deepEqual(marksIn("a.mdx", markdown), ["skip", "", "fresh", setup, "", "continue", "continue", "skip", ""]);

  const html = `<!-- listscope: fresh -->\n<div><pre>${SESSION}</pre></div><pre><code data-listscope=skip>${SESSION}</code></pre>`;
  assert.deepEqual(marksIn("a.html", html), ["fresh", "skip"]);

  const block = `Try\nit::\n\n${indented(SESSION)}`;
  const rst = [".. listscope: setup\n   RPUSH q a", block, block, ".. listscope: skip", "Prose.", block].join("\n\n");
  assert.deepEqual(marksIn("a.rst", rst), ["setup\n   RPUSH q a", "", ""]);
});

test("whatever becomes of a page, its blocks are found, and begin within it", () => {
  const pieces = [
    FENCE,
    indented(FENCE),
    "redis> LLEN q\n1) a",
    `<!-- listscope: skip -->\n<pre data-listscope="fresh"><div>${SESSION}</div><span class="ln">1</span></pre>`,
    `<list-scope seed="1"><pre slot="setup">PING</pre>\n\n${FENCE}\n\n</list-scope>`,
    "<p>redis> PING<br>PONG</p>",
    `{/* listscope: setup PING */}\n<Tab>\n{{< cli >}}\n${SESSION}\n{{< /cli >}}`,
    `{% highlight sh %}\n${SESSION}\n{% endhighlight %}`,
    `.. listscope: skip\n\n- Run \`\`LLEN q\`\`::\n\n${indented(SESSION)}`,
    `.. code-block:: sh\n    :linenos:\n\n${indented(SESSION)}`,
  ];
  const spices = [..."\n\r\t<>`&", "\n\n", "&#10;", "<table>", "<template>", '<wbr data-code="0">', ...pieces];
  for (const _ of rounds(1500)) {
    const [name, page] = [pick(["a.md", "a.html", "a.rst"]), mutate(`${pick(pieces)}\n\n${pick(pieces)}`, spices)];
    const lines = page.split(/\r\n?|\n|&#10;/).length;
    const isInPage = ({ offset }) => offset >= 0 && offset <= lines;
    assert.doesNotThrow(() => assert.ok(findBlocks(name, page).every(isInPage)), `${name}: ${JSON.stringify(page)}`);
  }
});
