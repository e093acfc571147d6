// Runs `listscope serve` as its users do, on free ports.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { distDir } from "./paths.js";

/**
 * Resolves once it has printed its addresses. `stop` gives its exit code, and all that it printed.
 * @param {{ cli?: string, nodeOptions?: string[] }} [options]
 */
export async function startServe({ cli = join(distDir, "cli.js"), nodeOptions = [] } = {}) {
  const child = spawn(process.execPath, [...nodeOptions, cli, "serve", "--port", "0", "--page-port", "0"], {
    env: { ...process.env, LC_ALL: "en_US.UTF-8" },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let [stdout, stderr] = ["", ""];
  child.stdout?.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr?.setEncoding("utf8").on("data", (text) => (stderr += text));
  const ended = once(child, "close").then(([code]) => ({ code, stdout, stderr }));
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  void ended.then(() => process.off("exit", kill));

  /** @type {string[]} */
  const [, url = "", port, pageUrl = ""] = await new Promise((resolve, reject) => {
    child.stdout?.on("data", () => {
      const addresses = /(redis:\/\/127\.0\.0\.1:(\d+))\s.*(http:\/\/\S+)\s/s.exec(stdout);
      if (addresses) resolve(addresses);
    });
    void ended.then(() => reject(new Error(`listscope serve did not start:\n${stderr}`)));
  });
  /** @param {NodeJS.Signals} signal */
  const stop = (signal = "SIGINT") => {
    child.kill(signal);
    return ended;
  };
  return { url, port: Number(port), pageUrl, child, ended, stop };
}
