import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { distDir, rootDir } from "../../scripts/lib/paths.js";

const home = mkdtempSync(join(tmpdir(), "listscope-check-"));
after(() => rmSync(home, { recursive: true }));

function listscope(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync("node", [join(distDir, "cli.js"), ...args], { cwd, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

function check(files, ...flags) {
  const folder = mkdtempSync(join(home, "docs-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return { ...listscope(folder, "check", ...flags, "."), read: (name) => readFileSync(join(folder, name), "utf8") };
}

const fence = (...lines) => `\`\`\`sh\n${lines.join("\n")}\n\`\`\`\n`;

test("our own docs and cases print what Redis does", () => {
  const { status, output } = listscope(rootDir, "check", "README.md", "docs", "tests/cases");
  assert.equal(status, 0, output);
});

test("a wrong reply is named by file and line, with the difference", () => {
  const page = `# Title\n\n${fence("> RPUSH q a b", "(integer) 2", "> LRANGE q 0 -1", '1) "a"', '2) "c"')}`;
  const { status, output } = check({ "guide/page.md": page, "node_modules/x/readme.md": page });
  assert.equal(status, 1);
  assert.match(output, /^guide\/page\.md:7: wrong reply.*\n {4}1\) "a"\n {2}- 2\) "c"\n {2}\+ 2\) "b"\n/);
  assert.match(output, /Checked 1 block in 1 file: 2 replies, 1 wrong/);
});

test("each block has a fresh server, unless they are played in sequence", () => {
  const files = { "a.md": fence("> RPUSH q a", "(integer) 1") + fence("> LLEN q", "(integer) 1") };
  assert.deepEqual([check(files).status, check(files, "--sequence").status], [1, 0]);
});

test("--fix rewrites the wrong replies and no other byte", () => {
  const page = (count, items) =>
    [
      "\ufeff1. In a list:",
      "",
      "   ```",
      "   redis> RPUSH q 茶 b   # two",
      `   (integer) ${count} # so far`,
      "   redis> LRANGE q 0 -1",
      ...items.map((item) => `   ${item}`),
      "   redis> LRANGE none 0 -1",
      "   (empty list or set)",
      "   ```",
      "",
      "> ```",
      "> > LLEN q",
      `> (integer) ${count - 2}`,
      "> ```",
    ].join("\r\n");
  const { status, read } = check({ "a.md": page(5, ['1) "x"']) }, "--fix");
  assert.equal(status, 0);
  assert.equal(read("a.md"), page(2, ['1) "茶"', '2) "b"']));
});

test("automatic IDs, idle times and lifetimes cause no false alarm, but a wrong value beside them does", () => {
  const session = (job, deliveries) =>
    fence(
      ...["> XADD s * job wash", '"1526569495631-0"', "> XGROUP CREATE s g 0", "OK"],
      ...["> XREADGROUP GROUP g ada STREAMS s >", '1) 1) "s"', '   2) 1) 1) "1526569495631-0"'],
      ...['         2) 1) "job"', `            2) "${job}"`],
      ...["> XPENDING s g - + 9", '1) 1) "1526569495631-0"', '   2) "ada"', "   3) (integer) 74170458"],
      ...[`   4) (integer) ${deliveries}`, "> XCLAIM s g bo 3600000 1526569495631-0 JUSTID", '1) "1526569495631-0"'],
      ...["> XADD t * a b", "> XRANGE t - +", '1) 1) "1518951480106-0"', '   2) 1) "a"', '      2) "b"'],
      ...["> XDEL t 1518951480106-0", "(integer) 1", "> SET k v EX 60", "OK", "> TTL k", "(integer) 57"],
      ...["> TIME", '1) "1526569495"', '2) "1"'],
    );
  assert.equal(check({ "a.md": session("wash", 1) }).status, 0);
  assert.match(check({ "a.md": session("dry", 2) }).output, /2 wrong/);
});

test("it says what it skipped and why, and having checked nothing is no success", () => {
  const page = [
    fence("npm install redis"),
    fence("> HSET h a 1", "(integer) 1"),
    fence("RPUSH q a"),
    `<!-- listscope: skip -->\n${fence("> LLEN q", "(integer) 7")}`,
    fence("> RPUSH q a", "(integer) 1", "> LPUSH q <your item>"),
  ];
  const { status, output } = check({ "a.md": page.join("\n") });
  assert.equal(status, 1);
  for (const reason of [
    "HSET is real Redis",
    "prints no replies",
    "marked with",
    "placeholder",
    "1 block with no Redis",
  ]) {
    assert.ok(output.includes(reason), `${reason} in ${output}`);
  }
  assert.match(output, /Nothing was checked/);
});

test("it finds plain text, indented blocks, tabs and elements", () => {
  const wrong = ["> LLEN q", "(integer) 1"];
  const indented = (text) => text.replace(/^/gm, "    ");
  const { output } = check({
    "plain.txt": wrong.join("\n"),
    "old.md": `Text\n\n${indented(wrong.join("\n"))}\n`,
    "tabs.md": `=== "CLI"\n\n${indented(fence(...wrong))}\n`,
    "live.md": "<list-scope><pre>\n&gt; LLEN q\n(integer) 1\n</pre></list-scope>\n",
  });
  assert.deepEqual(output.match(/^\S+(?=: wrong)/gm), ["live.md:3", "old.md:4", "plain.txt:2", "tabs.md:5"]);
});

test("misuse exits with 2, and names the cause", () => {
  assert.deepEqual(listscope(home, "check", "missing.md"), {
    status: 2,
    output: "missing.md: there is no such file or folder.\n",
  });
  assert.match(listscope(home).output, /^Usage/);
  assert.match(check({ "a.md": Buffer.from([0xff, 0xfe, 0x3e, 0]) }).output, /not UTF-8/);
});

test("--fix never takes prose, a command or markup with it", () => {
  const files = {
    "prose.txt": "> RPUSH q a\n(integer) 1\n\nKeep this paragraph.\n\n> LLEN q\n(integer) 1\n",
    "unprompted.md": fence("> RPUSH q a", "(integer) 1", "LLEN q", "(integer) 1"),
  };
  const element = (reply) => `<list-scope><pre>\n> ECHO "&lt;b>"\n${reply}\n</pre></list-scope>\n`;
  const { output, read } = check({ ...files, "element.md": element('"x"') }, "--fix");
  assert.deepEqual(output.match(/^\S+(?=: wrong)/gm), ["unprompted.md:3"]);
  for (const [name, text] of Object.entries(files)) assert.equal(read(name), text);
  assert.equal(read("element.md"), element('"&lt;b>"'));
});

test("in sequence, what follows a block that could not be played is not judged", () => {
  const page = fence("> PING", "PONG") + fence("> HSET h a 1", "(integer) 1") + fence("> EXISTS h", "(integer) 1");
  const { status, output, read } = check({ "a.md": page }, "--sequence", "--fix");
  assert.deepEqual([status, read("a.md")], [0, page]);
  assert.match(output, /may count on the block at line 6/);
});
