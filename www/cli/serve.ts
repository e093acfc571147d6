// `listscope serve`: a Redis port for programs, and a page that shows what they do.

import { parseArgs } from "node:util";
import { findingsText } from "../findings/terminal.ts";
import { type Server, startServer } from "../serve/index.ts";
import { say } from "../strings/say.ts";
import { messageOf } from "./files.ts";

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      // Not 6379, so that no program writes to a server without persistence by mistake.
      port: { type: "string", default: "6380" },
      "page-port": { type: "string", default: "8380" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(say("serve-usage"));

  const server = await start(readPort("--port", values.port), readPort("--page-port", values["page-port"]));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.close().catch(() => {}));
  console.log(say("serve-started", { redis: server.url, page: server.pageUrl ?? "" }));
  await server.closed.catch((error: Error) => {
    throw new Error(say("serve-crashed", { cause: messageOf(error.cause) }));
  });
  console.log(`\n${findingsText(server.findings())}`);
}

function readPort(option: string, text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error(say("serve-badPort", { option, text }));
  return Number(text);
}

async function start(port: number, pagePort: number): Promise<Server> {
  if (port === pagePort && port !== 0) throw new Error(say("serve-samePort"));
  return startServer({ port, pagePort }).catch((error: NodeJS.ErrnoException & { port?: number }) => {
    if (error.syscall !== "listen") throw error;
    const named = { port: String(error.port), option: error.port === port ? "--port" : "--page-port" };
    if (error.code === "EADDRINUSE") throw new Error(say("serve-portInUse", named));
    throw new Error(say("serve-portRefused", { ...named, cause: error.message }));
  });
}
