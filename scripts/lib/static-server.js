// A plain static server on loopback, which behaves as GitHub Pages does: gzip, ten minutes of
// caching if asked, and no fallback for a missing file.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the folder `root` under the path `base`. Port 0 takes any free port.
 * @param {string} root
 * @param {{ base?: string, port?: number, maxAge?: number }} [options]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serveStatic(root, { base = "/", port = 0, maxAge = 0 } = {}) {
  /** @type {Map<string, { plain: Buffer, packed: Buffer }>} */
  const cache = new Map();
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
      const path = posix.normalize(decodeURIComponent(pathname)).replace(/\/$/, "/index.html");
      if (!path.startsWith(base) || path.includes("\\")) throw new Error("outside the site");
      const plain = await readFile(join(root, path.slice(base.length)));
      const known = cache.get(path);
      const packed = known?.plain.equals(plain) ? known.packed : gzipSync(plain);
      cache.set(path, { plain, packed });
      const gzip = String(request.headers["accept-encoding"]).includes("gzip");
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": `max-age=${maxAge}`,
        ...(gzip && { "content-encoding": "gzip" }),
      });
      response.end(gzip ? packed : plain);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => void server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, close });
    });
  });
}
