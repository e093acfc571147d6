import { serve } from "../lib/serve.js";

/** Playwright's global set-up. Under a sub-path, any URL that is not relative breaks a test. */
export default async function serveSite() {
  const { url, close } = await serve({ port: 0, base: "/some/sub-path/" });
  process.env.SITE_URL = url;
  return close;
}
