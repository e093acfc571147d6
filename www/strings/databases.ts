// The words for the numbered databases.

import { code, prose } from "./prose.ts";

export const strings = {
  badge: (database: number) => `db ${database}`,
  within: (subject: string, database: number) => `${subject} in database ${database}`,
  lead: (database: number) => prose`In database ${`${database}`}: `,

  selected: (database: number) =>
    prose`The commands that follow use database ${`${database}`}, which has keys of its own.`,
  moved: (key: string, database: number) => prose`It moved ${code(key)} to database ${`${database}`}.`,
  copied: (from: string, to: string, database: number) =>
    prose`It copied the whole value of ${code(from)} to ${code(to)} in database ${`${database}`}.`,
  swapped: (first: number, second: number) =>
    prose`Databases ${`${first}`} and ${`${second}`} swapped their keys. Clients stayed where they were, blocked ones too.`,
  flushed: prose`Every key of this database is gone.`,
  flushedAll: prose`Every key is gone, in all databases.`,
};
