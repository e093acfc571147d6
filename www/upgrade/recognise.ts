// Judges a block before the engine is there, so it is a small likeness of `src/transcript/recognise.rs`.
// `tests/e2e/upgrade.spec.js` holds the two together.

/** From the command table, by `scripts/build/command-names.js`. A name that is in both lists is present. */
declare const COMMAND_NAMES: Record<"present" | "lacking" | "settings" | "fixedSettings", string>;

const PRESENT = new Set(COMMAND_NAMES.present.split(","));
const LACKING = new Set(COMMAND_NAMES.lacking.split(","));
const SETTINGS = new Set(COMMAND_NAMES.settings.split(","));
const FIXED_SETTINGS = new Set(COMMAND_NAMES.fixedSettings.split(","));
const PARENTS = new Set([...PRESENT].filter((name) => name.includes(" ")).map((name) => name.split(" ")[0]));
const OF_A_MODULE = /^[A-Z]+\.[A-Z_]+$/;

/** What we lack of commands that we have: users, most of DEBUG, the expiry of fields, and Valkey's name for `redis`. */
const LACKING_USE = /^(auth |debug (?!object)|h[gs]etex .*\b(ex|px|exat|pxat|persist)\b)/i;
const VALKEY_SCRIPT = /\bserver\.\w+\(/;
const SETTING = /^config (get|set) ([\w.-]+)(\s|$)/;

/** These start lines in shells, SQL, HTTP and Dockerfiles too, so they prove nothing by themselves. */
const COMMON_WORD =
  /^(set|get|del|echo|time|ping|type|sort|exec|copy|rename|info|keys|select|watch|reset|quit|sync|touch|move|append|save|shutdown|wait|function|command|eval|script|dump|restore|config|debug|client|module|role)\b/i;

/** With such arguments they do: `get user:1`, `SET name Ada`. */
const TELLING_ARGUMENTS = /^\S+ [A-Za-z]+:(?!\/)|^SET [a-z][^\s=]* [^=;]+$/;

/** `> `, `worker> `, `127.0.0.1:6379[1](TX)> `, `redis 127.0.0.1:6379> `. */
const PROMPT =
  /^(>+|((redis|valkey) )?\S{0,99}(:\d|\.sock)[^\s>]{0,99}>|[\p{L}\d_][\p{L}\d_-]*(\[\d+\])?(\(TX\))?>)\s*/u;
const SHELL_PROMPT = /^([$%❯]|(\S{1,99}@|~|\/data|bash-)[^$%#]*[$%#])\s+/;
const REDIS_CLI =
  /^((sudo|docker|podman|kubectl)\b.*? )?\S*\b(redis|valkey|keydb)-cli(\.exe)?(\s+(-[hpsaunridt]|--user|--pass)\s+\S+|\s+-\S+)*(\s+|$)/;
const COMMENT = /^(#|\/\/|--)/;
const REPLY =
  /^(["(]|\d+[)#~] |[=-]+>|→|-?(ERR|WRONGTYPE)\b|(\+?OK|QUEUED|PONG|nil|none|list|string|stream|hash|zset|\.\.\.|…|[:-]?\d[\d-]*)\s*(#|\/\/|$))/i;
const DIRECTIVE = /^@(wait|fill|client|pause|resume|crash|restart|remove|without)\b/;

/** Text that is not a line of input: the steps of a simulated client, and Lua in quotes. */
const SIMULATED_STEPS = /(^[ \t]*@client .*)[\s\S]*?^[ \t]*@end/gm;
const SCRIPT = /\b(eval|eval_ro|script load)\s+("(\\[\s\S]|[^"\\])*"|'[^']*')/gi;

const QUOTED = /"(\\.|[^"\\])*"|'[^']*'/g;
const TRAILING_COMMENT = /\s(#|\/\/|--\s).*/;
/** A syntax line such as `LPOP key [count]`, a line of a program, or a shell's pipe. */
const NO_COMMAND = [
  /<[a-z][^<>@]*>(?!.*<\/)|\s\[[a-z][^,]*\]|\s(\.\.\.|…|LEFT\|RIGHT)(\s|$)/i,
  /\skey (value \w+ )?(start|index|count|seconds|increment|decrement|min)\b/,
  /^\S+\s+[=(]|\s\|\s/,
];
/** The author's own words after a command, which would be sent as arguments: `GET a (a bit later)`. */
const REMARK = /\s\((?!empty|nil|integer|error)[a-z][^()]{0,99}\)/i;

/** A `lacking` block needs something that we do not have. */
export type BlockKind = "runnable" | "lacking" | "other";

interface Input {
  text: string;
  isPrompted: boolean;
  hasReply: boolean;
}

export function kindOf(block: string): BlockKind {
  if (block.trimStart().startsWith("<")) return "other";
  const inputs = inputsOf(block);
  const known = inputs.filter(({ text }) => DIRECTIVE.test(text) || kindOfCommand(text) !== "other");
  if (known.some(({ text }) => kindOfCommand(text) === "lacking")) return "lacking";
  if (known.length > 0 && VALKEY_SCRIPT.test(block)) return "lacking";
  if (known.some(({ text }) => REMARK.test(withoutData(text)))) return "other";
  const tells = ({ text, isPrompted, hasReply }: Input) =>
    hasReply || !COMMON_WORD.test(text) || TELLING_ARGUMENTS.test(text) || (isPrompted && /^[A-Z]+\b/.test(text));
  return known.some(tells) && known.length * 2 >= inputs.length ? "runnable" : "other";
}

function kindOfCommand(line: string): BlockKind {
  const [name = "", second] = line
    .replace(/^\d+\s+/, "")
    .toUpperCase()
    .split(/\s+/, 2);
  const isPresent = PRESENT.has(name) || PRESENT.has(`${name} ${second}`);
  if (!isPresent) return PARENTS.has(name) || LACKING.has(name) || OF_A_MODULE.test(name) ? "lacking" : "other";
  if (NO_COMMAND.some((sign) => sign.test(withoutData(line)))) return "other";
  return LACKING_USE.test(line) || needsLackingSetting(line) ? "lacking" : "runnable";
}

function needsLackingSetting(line: string): boolean {
  const [, verb, name] = SETTING.exec(line.toLowerCase()) ?? [];
  return name !== undefined && (!SETTINGS.has(name) || (verb === "set" && FIXED_SETTINGS.has(name)));
}

function withoutData(line: string): string {
  return line.replace(QUOTED, "''").replace(TRAILING_COMMENT, "");
}

/** Where there are prompts, the lines without one are replies. */
function inputsOf(block: string): Input[] {
  const lines = block
    .replace(SIMULATED_STEPS, "$1")
    .replaceAll("\\\n", " ")
    .replace(SCRIPT, "$1 script")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !COMMENT.test(line));
  const hasPrompts = lines.some((line) => afterPrompt(line) && (PROMPT.test(line) || line.includes("-cli")));
  return lines.flatMap((line, at) => {
    const prompted = afterPrompt(line);
    if (prompted === undefined && (REPLY.test(line) || (hasPrompts && !DIRECTIVE.test(line)))) return [];
    const text = prompted ?? line;
    const hasReply = REPLY.test(lines[at + 1] ?? "");
    return text && !COMMENT.test(text) ? [{ text, isPrompted: prompted !== undefined, hasReply }] : [];
  });
}

/** Undefined for a line that has no prompt, and does not run redis-cli. */
function afterPrompt(line: string): string | undefined {
  const rest = line.replace(PROMPT, "").replace(SHELL_PROMPT, "").replace(REDIS_CLI, "");
  return rest === line ? undefined : rest;
}
