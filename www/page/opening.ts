// What the playground shows to somebody who has no work of their own yet.

import { say } from "../strings/say.ts";

export const firstScreen = () => `\
# ${say("page-opening-nodes")}
> CONFIG SET list-max-listpack-size 4
> RPUSH jobs resize email backup invoice report sync index 42 export ping
@client producer
  sleep 900..2100ms
  RPUSH jobs job-{n}
@end
@client worker x2
  job = BLPOP jobs 0
  work 2200..3600ms
@end
# ${say("page-opening-clients")}
`;
