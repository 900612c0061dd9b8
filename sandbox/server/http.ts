import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { Manifest, Source } from "../common/protocol.ts";
import { gamePage, joinPage, PLACEHOLDER_ICON } from "./pages.ts";

export interface Site {
  manifest: Manifest;
  systemDir: string;
  clientDir: string;
  users: () => Source[];
  immutable: boolean;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Nobody logs in with a password, so pages of other sites must not be able to reach the server. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function readInside(directory: string, relative: string): Promise<Buffer> {
  const root = path.resolve(directory) + path.sep;
  const file = path.join(root, decodeURIComponent(relative));
  if (!file.startsWith(root)) throw new Error(`${relative} is outside the served folder`);
  return readFile(file);
}

async function contentOf(pathname: string, site: Site): Promise<string | Buffer> {
  const system = `/systems/${site.manifest.id}/`;
  if (pathname === "/join") return joinPage(site.manifest, site.users());
  if (pathname === "/game") return gamePage(site.manifest);
  if (/^\/icons\/svg\/[\w-]+\.svg$/.test(pathname)) return PLACEHOLDER_ICON;
  if (pathname.startsWith(system)) return readInside(site.systemDir, pathname.slice(system.length));
  return readInside(site.clientDir, pathname);
}

export async function serve(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  if (!isLocal(request)) return void response.writeHead(403).end("The sandbox answers its own pages only");
  try {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/") return void response.writeHead(302, { Location: "/join" }).end();
    const content = await contentOf(pathname, site);
    const type = CONTENT_TYPES[path.extname(pathname) || ".html"] ?? "text/plain; charset=utf-8";
    const caching = site.immutable && path.extname(pathname) ? "max-age=86400, immutable" : "no-cache";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": caching }).end(content);
  } catch {
    response.writeHead(404).end("Not found");
  }
}
