import type { Verdict } from "../wasm/listscope.js";

const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

type Totals = Record<Verdict | "files" | "replies" | "fixed", number>;

export const strings = {
  usage: `Usage: listscope check [OPTION]... FILE-OR-FOLDER...

Replays the redis-cli sessions in Markdown, reStructuredText, HTML or text files, and compares their printed replies
with Redis 8.8's. Each block is right, wrong, unknown or skipped.

  --verbose   list every block, not only the wrong ones
  --json      print one object, with every block's verdict
  --strict    fail on unknown blocks too
  --sequence  play a file's blocks one after another on one server, and look for no other start
  --fix       rewrite the replies that are certainly wrong, and say why the others are left

Exits with 1 if a block is wrong, and with 2 if a file could not be checked or no session was found.`,
  noSuchPath: (path: string) => `${path}: there is no such file or folder.`,
  notRead: (path: string, cause: string) => `${path}: it could not be read. ${cause}`,
  notUtf8: (path: string) => `${path}: this is not UTF-8 text. Save it as UTF-8, then try again.`,
  notWritten: (path: string, cause: string) => `${path}: it could not be written, and is unchanged. ${cause}`,
  noSessions: "Nothing was checked, because no Redis session was found.",
  allHold: "Every reply that can be compared holds.",
  playsOther: "Its element plays a file or a lesson instead.",
  markup: "Its lines hold markup or other text too.",
  apart: "It stands in a block of its own, and the text above it may speak of another case.",
  notRewritten: (doubt: string) => `  Not rewritten: ${doubt}`,
  noReply: "(no reply: the client is still blocked, or was never waiting)",
  block: (path: string, line: number, verdict: Verdict, reason: string) => `${path}:${line}: ${verdict}: ${reason}`,
  wrong: (path: string, line: number) => `${path}:${line}: wrong reply (- printed, + Redis)`,
  fixed: (path: string, line: number) => `${path}:${line}: fixed a wrong reply (- printed, + Redis)`,
  totals: ({ files, replies, fixed, right, wrong, unknown, skipped }: Totals) =>
    `${count(right + wrong + unknown + skipped, "block")} in ${count(files, "file")}: ` +
    `${right} right, ${wrong} wrong, ${unknown} unknown, ${skipped} skipped. ` +
    `${count(replies, "reply", "replies")} compared${fixed > 0 ? `, ${fixed} fixed` : ""}.`,
};
