import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * A plain static host on a free loopback port, with no CORS headers.
 * `folders` maps URL prefixes to folders; `pages` maps paths to `{ body, headers }` and may be filled later.
 */
export async function serve(folders, { gzip = false } = {}) {
  const pages = new Map();
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    const prefix = Object.keys(folders).find((prefix) => path.startsWith(prefix));
    const file = () => prefix && readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => undefined);
    let body = pages.get(path)?.body ?? (await file());
    if (body === undefined) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", ...pages.get(path)?.headers };
    if (gzip) {
      if (!zipped.has(path)) zipped.set(path, gzipSync(body, { level: 9 }));
      body = zipped.get(path);
      headers["content-encoding"] = "gzip";
    }
    response.writeHead(200, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, close };
}
