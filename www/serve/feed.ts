// What a served page follows, and what it types.

import type { IncomingMessage, ServerResponse } from "node:http";
import type { Host } from "./host.ts";

export class Feed {
  constructor(readonly host: Host) {}

  follow(_request: IncomingMessage, response: ServerResponse): void {
    response.writeHead(501).end();
  }

  type(_request: IncomingMessage, response: ServerResponse): void {
    response.writeHead(501).end();
  }

  close(): void {}
}
