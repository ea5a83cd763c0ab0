// Usage: node serve.js FOLDER PORT. Takes the next port if that one is in use.

import { readSite } from "./site.js";
import { serveStatic } from "./static-server.js";

const [root, wanted] = process.argv.slice(2);
if (!/^\d+$/.test(wanted) || Number(wanted) > 65500) {
  console.error(`tefuda: "${wanted}" is not a port: give a number up to 65500`);
  process.exit(2);
}

for (let port = Number(wanted); ; port += 1) {
  try {
    const { url } = await serveStatic(root, { port });
    console.log(`${readSite().name} is at ${url}  (Ctrl+C stops it)`);
    break;
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EADDRINUSE" && port < Number(wanted) + 20) continue;
    console.error(`tefuda: cannot serve on port ${port}: ${message}`);
    process.exit(1);
  }
}
