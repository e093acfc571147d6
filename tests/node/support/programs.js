import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { HOST } from "./redis.js";

/** What a program prints, given some input. Rejects if it fails. */
export async function outputOf(program, args, input = "") {
  const running = promisify(execFile)(program, args.map(String), { timeout: 20_000 });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** What redis-cli would print on a terminal for some lines. */
export function redisCli(port, lines) {
  return outputOf("redis-cli", ["-h", HOST, "-p", port, "--no-raw"], `${lines.join("\n")}\n`);
}
