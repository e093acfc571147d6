import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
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

const blocksOf = (files, ...flags) => JSON.parse(check(files, "--json", ...flags).output).blocks;
const verdicts = (page, ...flags) => blocksOf({ "a.md": page }, ...flags).map(({ verdict }) => verdict);

const fence = (...lines) => `\`\`\`sh\n${lines.join("\n")}\n\`\`\`\n`;
const PUSH = ["> RPUSH q a", "(integer) 1"];

test("our own docs and cases print what Redis does", () => {
  const { status, output } = listscope(rootDir, "check", "--strict", "README.md", "docs", "tests/cases", "www/lessons");
  assert.equal(status, 0, output);
});

test("a wrong reply is named by file and line, with the difference", () => {
  const page = `# Title\n\n${fence("> RPUSH q a b", "(integer) 2", "> LRANGE q 0 -1", '1) "a"', '2) "c"')}`;
  const { status, output } = check({ "guide/page.md": page, "node_modules/x/readme.md": page });
  assert.equal(status, 1);
  assert.match(output, /^guide\/page\.md:7: wrong reply.*\n {4}1\) "a"\n {2}- 2\) "c"\n {2}\+ 2\) "b"\n/);
  assert.match(output, /1 block in 1 file: 0 right, 1 wrong, 0 unknown, 0 skipped. 2 replies compared/);
});

test("a block's start is worked out, unless the blocks are played in sequence", () => {
  const page = fence(...PUSH) + fence("> LLEN q", "(integer) 1") + fence(...PUSH);
  assert.deepEqual(verdicts(page), ["right", "right", "right"]);
  assert.deepEqual(verdicts(page, "--sequence"), ["right", "right", "wrong"]);
});

test("--json has each block's verdict, and only --strict fails on an unknown one", () => {
  const files = { "a.md": `Text\n\n${fence("> LPOP q", '"a"')}` };
  const reason = "It may rest on data in q that the page does not show.";
  assert.deepEqual(blocksOf(files), [{ file: "a.md", line: 4, verdict: "unknown", replies: 1, reason }]);
  const [quiet, strict] = [check(files), check(files, "--strict")];
  assert.deepEqual([quiet.status, quiet.output.trim().split("\n").length, strict.status], [0, 1, 1]);
  assert.ok(strict.output.includes(`a.md:5: unknown: ${reason}`));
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
      "> > LPUSH r a",
      `> (integer) ${count - 1} #"r" is new`,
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
  assert.equal(check({ "a.md": session("dry", 2) }).output.match(/wrong reply/g).length, 2);
});

test("--verbose says what was skipped and why, and finding no session is no success", () => {
  const page = [
    fence("> PFADD h a 1", "(integer) 1"),
    fence("RPUSH q a"),
    `<!-- listscope: skip -->\n${fence("> LLEN q", "(integer) 7")}`,
    fence(...PUSH, "> LPUSH q <your item>"),
  ];
  const { status, output } = check({ "a.md": page.join("\n") }, "--verbose");
  assert.equal(status, 0);
  assert.match(output, /PFADD is real Redis.*\n.*prints no replies.*\n.*marked with.*\n.*placeholder/);
  const nothing = check({ "a.md": fence("npm install redis") });
  assert.equal(nothing.status, 2);
  assert.match(nothing.output, /Nothing was checked/);
});

test("it finds plain text, indented blocks, tabs and elements", () => {
  const wrong = ["> RPUSH q a", "(integer) 2"];
  const indented = (text) => text.replace(/^/gm, "    ");
  const { output } = check({
    "plain.txt": wrong.join("\n"),
    "old.md": `Text\n\n${indented(wrong.join("\n"))}\n`,
    "tabs.md": `=== "CLI"\n\n${indented(fence(...wrong))}\n`,
    "live.md": "<list-scope><pre>\n&gt; RPUSH q a\n(integer) 2\n</pre></list-scope>\n",
  });
  assert.deepEqual(output.match(/^\S+(?=: wrong)/gm), ["live.md:3", "old.md:4", "plain.txt:2", "tabs.md:5"]);
});

test("misuse exits with 2, and names the cause", () => {
  assert.deepEqual(listscope(home, "check", "missing.md"), {
    status: 2,
    output: "missing.md: there is no such file or folder.\n",
  });
  assert.match(listscope(home).output, /^Usage/);
});

test("a file that cannot be read is reported, and the others are checked", () => {
  const { status, output } = check({ "a.md": Buffer.from([0xff, 0xfe, 0x3e, 0]), "b.md": fence(...PUSH) });
  assert.equal(status, 2);
  assert.match(output, /1 right.*a\.md: this is not UTF-8/s);
});

test("--fix never takes prose, a command or markup with it", () => {
  const files = {
    "prose.txt": "> RPUSH q a\n(integer) 1\n\nKeep this paragraph.\n\n> LLEN q\n(integer) 1\n",
    "breaks.html": "<pre>> RPUSH q a b<br>(integer) 3</pre><pre>\n(integer) 3\n</pre>\n",
    "unprompted.md": fence("> RPUSH q a", "(integer) 1", "LLEN q", "(integer) 1"),
  };
  const element = (reply) => `<list-scope><pre>\n> ECHO "&lt;b>"\n${reply}\n</pre></list-scope>\n`;
  const { read } = check({ ...files, "element.md": element('"x"') }, "--fix");
  for (const [name, text] of Object.entries(files)) assert.equal(read(name), text);
  assert.equal(read("element.md"), element('"&lt;b>"'));
});

test("--fix spells entities as the author does", () => {
  const page = (reply) => `<pre>&gt; RPUSH q &#34;a&gt;b&#34;\n(integer) 1\n&gt; LPOP q\n&#34;${reply}&#34;</pre>`;
  assert.equal(check({ "a.html": page("a&amp;") }, "--fix").read("a.html"), page("a&gt;b"));
});

test("a reply in a block of its own is checked, but not rewritten", () => {
  const page = (reply) => `${fence("rpush q a b")}\nIt answers:\n\n${fence("[secondary_label Output]", reply)}`;
  assert.deepEqual(verdicts(page("(integer) 2")), ["right"]);
  const { output, read } = check({ "a.md": page("(integer) 3") }, "--fix");
  assert.match(output, /^a\.md:9: wrong.*a block of its own/s);
  assert.equal(read("a.md"), page("(integer) 3"));
});

test("a session with Redis's prompt is found outside blocks of code too", () => {
  const files = {
    "a.md": "Try it:\nredis> RPUSH q a\n(integer) 1\nredis> LRANGE q 0 -1\n1) b\nredis> PING\nPONG\n",
    "b.html": "<div>redis&gt;&nbsp;RPUSH q a<br>\n(integer) 2</div><p>SET is<br>a command.</p>",
  };
  assert.deepEqual(
    blocksOf(files).map(({ verdict }) => verdict),
    ["wrong", "wrong"],
  );
});

test("a sequence goes on after a command that we lack and after a skipped block", () => {
  const page = [
    fence(...PUSH),
    fence("> PFADD h a 1", "(integer) 1"),
    `<!-- listscope: skip -->\n${fence("> RPUSH r a")}`,
    fence("> EXISTS h", "(integer) 1"),
    fence("> LLEN q", "(integer) 2"),
  ];
  assert.deepEqual(verdicts(page.join(""), "--sequence"), ["right", "skipped", "skipped", "unknown", "wrong"]);
});

const MAY_BE_RIGHT = {
  "after an earlier block": [
    fence(...PUSH) + fence("> LRANGE q 0 -1", '1) "a"'),
    fence("> RPUSH q a") + fence("> RPUSH q b", "(integer) 2", "> LLEN q", "(integer) 2"),
    fence('r.rpush("q", "a")') + fence("> RPUSH q b", "(integer) 2"),
    `Run \`RPUSH q a\`, then:\n\n${fence("> RPUSH q b", "(integer) 2")}`,
    fence(...PUSH, "## Look at it", "> RPUSH q b", "(integer) 2"),
  ],
  "data that the page does not show": [
    fence("> LPOP q", '"a"'),
    fence("> INCR visits", "(integer) 42"),
    fence("> RPUSH q b", "(integer) 2", "> LRANGE q 0 -1", '1) "a"', '2) "b"'),
    fence("> RPUSH q b", "> LLEN q", "(integer) 2"),
    fence(...PUSH, "> RPOPLPUSH other q", "> LLEN q", "(integer) 2"),
    fence(...PUSH, "> EXISTS q other", "(integer) 2"),
    fence("> RPUSH q a", "(integer) 1", "", "A worker takes it.", "> LLEN q", "(integer) 0"),
  ],
  "another client": [
    fence("> DEL q", "> BLPOP q 5", '1) "q"', '2) "a"'),
    fence("> BLPOP q 0") + fence(...PUSH, "> LLEN q", "(integer) 0"),
  ],
  "settings, the time, a transaction or a script": [
    fence(...PUSH, "> OBJECT ENCODING q", '"quicklist"'),
    fence(...PUSH, "> EXPIRE q 1", "(integer) 1", "> LLEN q", "(integer) 0"),
    fence(...PUSH, "> DBSIZE", "(integer) 7"),
    fence("> DEL q", "> RPUSH q a", "QUEUED"),
    fence(...PUSH, "> WATCH q", "> MULTI", "> LPOP q", "> EXEC", "(nil)", "> LLEN q", "(integer) 5"),
    fence('> EVAL "return math.random(100)" 0', "(integer) 101"),
  ],
  "an error": [
    fence("> RPUSH q a", "(error) READONLY You can't write against a read only replica."),
    fence("> DEL q", "> RPUSH q", "(integer) 1", "> LLEN q", "(integer) 1"),
    fence(...PUSH, "> OTHERS.POP q", '"a"'),
  ],
  "not be read as its author meant": [fence("> DEL q", "> RPUSH q a #add one", "(integer) 1")],
  "comments or omissions": [
    fence("> RPUSH q a b c", "(integer) 3", "> LRANGE q 0 -1", '1) "a" # first', '2) "c"'),
    fence(...PUSH, "> LPOP q", "the first element"),
    fence("> RPUSH q a b c", "(integer) 3", "> LRANGE q 0 -1", '1) "a"', "..."),
    fence("> RPUSH q abcdef", "(integer) 1", "> LPOP q", '"abc..."'),
    fence(...PUSH, "> LLEN q", "> LLEN q", "(integer) 1", "(integer) 1"),
  ],
  "several servers or databases, or an output option": [
    fence("$ redis-cli DEL q", "$ redis-cli --csv LPOP q", '"a"'),
    fence("127.0.0.1:6379> RPUSH q a", "(integer) 1", "127.0.0.1:6380> LLEN q", "(integer) 0"),
    fence("$ redis-cli RPUSH q a", "(integer) 1", "$ redis-cli -n 1 LLEN q", "(integer) 4"),
  ],
  markup: ["<list-scope><pre>\n> RPUSH q a b\n(integer) <b>3</b>\n</pre></list-scope>\n"],
};

test("--fix leaves a reply that may be right, and says why if it calls it wrong", () => {
  const pages = Object.values(MAY_BE_RIGHT).flat();
  const { output, read } = check(Object.fromEntries(pages.map((text, n) => [`${n}.md`, text])), "--fix");
  for (const [n, text] of pages.entries()) assert.equal(read(`${n}.md`), text);
  assert.equal(output.match(/Not rewritten: \w/g).length, output.match(/: wrong reply/g).length);
});

test("--fix keeps to the author's style, and keeps comments", () => {
  const page = (count, value) =>
    [
      fence("> RPUSH a x y", `${count}`, "> LRANGE a 0 -1", "1) x # first", "# and then", `2) ${value} # last`),
      fence(`RPUSH b x y # => ${count}`, `RPOP b // "${value}"`, "RPUSH b z", `# (integer) ${count}`),
      fence(`RPUSH c x y => ${count}`),
      fence("$ redis-cli --raw RPUSH d x y", `${count}`, "$ redis-cli --raw RPOP d", value),
      fence("> RPUSH e x y", `(integer) ${count} as we said`),
    ].join("");
  const { status, read } = check({ "a.md": page(1, "w") }, "--fix");
  assert.deepEqual([read("a.md"), status], [page(2, "y"), 0]);
});

test("--fix rewrites a reply once the page has shown all that decides it", () => {
  const page = (length) =>
    fence("> RPUSH q old", "(integer) 1") +
    fence("> DEL q", "> RPUSH q a", "> LLEN q", `(integer) ${length}`) +
    fence("> RPUSH q a b", "(integer) 2", "> LPOP q", "> LLEN q", `(integer) ${length}`) +
    fence("> FLUSHALL", "> INCR n", `(integer) ${length}`, "> XADD s 1-1 a b", "> XLEN s", `(integer) ${length}`);
  assert.equal(check({ "a.md": page(7) }, "--fix").read("a.md"), page(1));
});

test("in sequence, --fix follows data from block to block, but not where a key may be used anew", () => {
  const goesOn = (length) => fence(...PUSH) + fence("> LLEN q", `(integer) ${length}`);
  const files = {
    "anew.md": fence(...PUSH) + fence(...PUSH) + fence("> LLEN q", "(integer) 1"),
    "program.md": fence(...PUSH) + fence('r.lpop("q")') + fence("> LLEN q", "(integer) 0"),
  };
  const { read } = check({ ...files, "on.md": goesOn(7) }, "--sequence", "--fix");
  for (const [name, text] of Object.entries({ ...files, "on.md": goesOn(1) })) assert.equal(read(name), text);
});

test("our own limits and lacks are not given as Redis's answers", () => {
  const page = [
    fence("> CONFIG GET appendfsync", '1) "appendfsync"', '2) "everysec"'),
    fence("> CONFIG GET databases", '1) "databases"', '2) "16"'),
    fence("> CONFIG SET slowlog-max-len 9", "OK"),
    fence('> EVAL "while true do end" 0', "(integer) 1"),
  ].join("");
  const { output, read } = check({ "a.md": page }, "--fix");
  assert.equal(read("a.md"), page);
  assert.match(output, / 0 wrong, 0 unknown/);
});

test("an element is played from its own start, and a comment exempts it", () => {
  const element = (attributes, ...lines) =>
    `<list-scope ${attributes}><pre>\n${lines.join("\n")}\n</pre></list-scope>\n\n`;
  const page = [
    element('setup="> RPUSH q a &quot;b c&quot;"', "> LLEN q", "(integer) 2"),
    element("node-size=1", "> RPUSH q a b", "> OBJECT ENCODING q", '"quicklist"'),
    element("server='one'", ...PUSH),
    element('server="two" setup="@fill q 5"'),
    element("server='one'", "> LLEN q", "(integer) 1"),
    element('server="two"', "> LLEN q", "(integer) 5"),
    '<list-scope>\n<pre slot="setup" hidden>\nRPUSH q a\n</pre>\n<pre>\n> RPUSH q b\n(integer) 2\n</pre>\n</list-scope>\n\n',
    `<list-scope setup="RPUSH q a">\n\n${fence("> RPUSH q b", "(integer) 2")}\n</list-scope>\n\n`,
    element('src="other.txt"', "> RPUSH x a", "(integer) 9"),
    `<!-- listscope: skip -->\n${element("", "> RPUSH y a", "(integer) 9")}`,
    `{/* listscope: skip */}\n\n${fence("> RPUSH z a", "(integer) 9")}`,
  ].join("");
  const { status, output, read } = check({ "a.md": page }, "--fix");
  assert.deepEqual([status, read("a.md")], [0, page], output);
  assert.match(output, /7 right, 0 wrong, 0 unknown, 3 skipped/);
});

const pushOfTwo = (count) => `${fence("> RPUSH q a b", `(integer) ${count}`)}${"Some prose.\n".repeat(1000)}`;

test("--fix keeps a link and the file's mode", () => {
  const folder = mkdtempSync(join(home, "link-"));
  const [file, link] = [join(folder, "file.md"), join(folder, "link.md")];
  writeFileSync(file, pushOfTwo(3));
  chmodSync(file, 0o764);
  symlinkSync("file.md", link);
  assert.equal(listscope(folder, "check", "--fix", "link.md").status, 0);
  assert.equal(readFileSync(file, "utf8"), pushOfTwo(2));
  assert.deepEqual([readlinkSync(link), statSync(file).mode & 0o777], ["file.md", 0o764]);
});

test("a write that fails half way names the file and leaves it whole", () => {
  const folder = mkdtempSync(join(home, "full-"));
  writeFileSync(join(folder, "a.md"), pushOfTwo(3));
  const limited = ["-c", 'ulimit -f 4 && node "$0" check --fix a.md', join(distDir, "cli.js")];
  const { status, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /^a\.md: it could not be written, and is unchanged\. EFBIG/);
  assert.deepEqual([readdirSync(folder), readFileSync(join(folder, "a.md"), "utf8")], [["a.md"], pushOfTwo(3)]);
});
