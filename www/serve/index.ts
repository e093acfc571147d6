// `listscope/server`: the engine behind a Redis port, for Node.

import { createWasmEngine } from "../engine/create.ts";
import type { FindingsReport } from "../wasm/listscope.js";
import { Host } from "./host.ts";
import { LOOPBACK, type OpenPort } from "./listen.ts";
import { openRedisPort } from "./redis-port.ts";

export type { Finding, FindingsReport, QueueView } from "../wasm/listscope.js";

export interface ServerOptions {
  /** The Redis port. The default, 0, picks a free one. */
  port?: number;
  /** Also serves the page, on this port. 0 picks a free one. */
  pagePort?: number;
}

export interface Server {
  readonly host: string;
  readonly port: number;
  /** Such as `redis://127.0.0.1:6380`. */
  readonly url: string;
  /** The page's address, with its secret, if `pagePort` was given. */
  readonly pageUrl: string | undefined;
  /** Settles once the ports have closed. It rejects if they did because the engine crashed. */
  readonly closed: Promise<void>;
  /** Where the programs have lost jobs or wasted work, and how their queues are doing. It stays after `close`. */
  findings(): FindingsReport;
  /** Ends every connection, and drops the data. */
  close(): Promise<void>;
}

/** Starts an empty server on loopback. Rejects if a port cannot be opened. */
export async function startServer({ port = 0, pagePort }: ServerOptions = {}): Promise<Server> {
  const wasm = await createWasmEngine();
  wasm.keepFindings();
  let lastFindings: FindingsReport | undefined;
  const ports: OpenPort[] = [];
  let finish: (crash?: Error) => void;
  const closed = new Promise<Error | undefined>((resolve) => {
    finish = resolve;
  }).then(async (crash) => {
    // The pages get the last inputs as their port closes.
    const closing = ports.map((open) => open.close());
    host.stop();
    await Promise.all(closing);
    if (crash) throw crash;
    lastFindings = wasm.findings();
    wasm.free();
  });
  const host = new Host(wasm, (cause) => finish(new Error("listscope's engine crashed", { cause })));
  const findings = () => lastFindings ?? wasm.findings();
  const close = () => {
    finish();
    return closed;
  };

  let url = "";
  try {
    // The page comes first, so that its record starts before any program does.
    const page =
      pagePort === undefined
        ? undefined
        : await (await import("./page-port.ts")).openPagePort(host, pagePort, () => url);
    if (page) ports.push(page);
    const redis = await openRedisPort(host, port);
    ports.push(redis);
    url = `redis://${LOOPBACK}:${redis.port}`;
    return { host: LOOPBACK, port: redis.port, url, pageUrl: page?.url, closed, findings, close };
  } catch (error) {
    await close();
    throw error;
  }
}
