import { fields, members } from "../../strings/explain-collections.ts";
import type { ChangeOf, Renderer, ValueOf } from "./renderer.ts";

type Kind = "hash" | "set" | "zset";

export const collectionRenderer: Renderer<ValueOf<Kind>, ChangeOf<Kind>> = {
  describe: ({ kind, length }) => ({ badge: kind, facts: (kind === "hash" ? fields : members)(length), brief: kind }),
};
