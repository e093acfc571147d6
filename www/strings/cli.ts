import type { Doubt } from "../wasm/listscope.js";

const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

interface Totals {
  files: number;
  checked: number;
  replies: number;
  wrong: number;
  fixed: number;
  skipped: number;
  foreign: number;
}

const doubts: Record<Doubt | "markup", string> = {
  unseenData: "it may be right for data that the page does not show",
  earlierBlock: "it may be right after an earlier block, or without one",
  otherClient: "a client waits on its key, so another client may have had a part in it",
  circumstances: "settings, the time, a transaction or a script may have had a part in it",
  error: "it involves an error, so the command may be at fault, or meant for another server",
  command: "it depends on a command that may not be read as its author meant",
  form: "it has comments or omissions, or is not printed as redis-cli does on a terminal, or follows such a reply",
  options: "the block uses several servers or databases, or an output option such as --raw",
  markup: "its lines hold markup or other text too",
};

export const strings = {
  usage: `Usage: listscope check [--sequence] [--fix] FILE-OR-FOLDER...

Replays the redis-cli sessions in Markdown or text files, and compares their printed replies with Redis 8.8's.

  --sequence  play a file's blocks one after another on one server, not each on a fresh one
  --fix       rewrite the replies that are certainly wrong, and say why the others are left

Exits with 0 if all is right, 1 if a reply is wrong or nothing was checked, and 2 if it could not run.`,
  noSuchPath: (path: string) => `${path}: there is no such file or folder.`,
  notUtf8: (path: string) => `${path}: this is not UTF-8 text. Save it as UTF-8, then try again.`,
  notWritten: (path: string, cause: string) => `${path}: it could not be written, and is unchanged. ${cause}`,
  playsOther: "its element plays a file or a lesson instead",
  setupFailed: (cause: string) => `its element's set-up could not be played: ${cause}`,
  notRewritten: (doubt: keyof typeof doubts) => `  Not rewritten: ${doubts[doubt]}.`,
  exempt: "it is marked with <!-- listscope: skip -->",
  afterGap: (line: number) => `it may count on the block at line ${line}, which could not be played`,
  noReplies: "it prints no replies",
  unrepeatable: "its replies differ from one server to the next",
  noReply: "(no reply: the client is still blocked, or was never waiting)",
  skipped: (path: string, line: number, reason: string) => `${path}:${line}: skipped: ${reason}`,
  mismatch: (path: string, line: number, isFixed: boolean) =>
    `${path}:${line}: ${isFixed ? "fixed a wrong reply" : "wrong reply"} (- printed, + Redis)`,
  totals: ({ files, checked, replies, wrong, fixed, skipped, foreign }: Totals) =>
    [
      `Checked ${count(checked, "block")} in ${count(files, "file")}: ${count(replies, "reply", "replies")}, ${wrong} wrong${fixed > 0 ? `, ${fixed} fixed` : ""}.`,
      skipped > 0 && `Skipped ${count(skipped, "block")}, for the reasons above.`,
      foreign > 0 && `Skipped ${count(foreign, "block")} with no Redis session.`,
      checked === 0 && "Nothing was checked, which is not a success.",
    ]
      .filter(Boolean)
      .join("\n"),
};
