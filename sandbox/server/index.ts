import { once } from "node:events";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import type { Generation, Pack, Source, WorldData, Write } from "../common/protocol.ts";
import { isLocal, serve } from "./http.ts";
import { type FailureRule, Hub } from "./hub.ts";
import { readManifest, readPacks } from "./packs.ts";

export type { Generation, Pack, WorldData } from "../common/protocol.ts";
export type { FailureRule } from "./hub.ts";
export { readPacks } from "./packs.ts";
export { DEFAULT_USERS } from "./world.ts";

export interface SandboxOptions {
  systemDir: string;
  /** The folder that holds client.js and client.css. */
  clientDir: string;
  port?: number;
  generation: Generation;
  world?: WorldData;
  /** The system's packs, if they have been read already. */
  packs?: Pack[];
  /** Lets browsers keep files without asking again, for a build that will not change. */
  immutable?: boolean;
  /** A JSON file to which the world is written soon after each change, and on closing. */
  saveTo?: string;
  /** Is shown the stored documents after each write, and must not change them. A reset comes with no `writes`. */
  watch?: (collections: Record<string, Source[]>, writes?: Write[]) => void;
}

export interface Sandbox {
  url: string;
  close: () => Promise<void>;
  dump: () => Required<WorldData>;
  /** Replaces the world, by default with the one that the sandbox started with. Open tabs must reload. */
  reset: (world?: WorldData) => void;
  failWrites: (rule: FailureRule | null) => void;
  /** Whether a write has failed or moved the clock. Around those, each generation orders things in its own way. */
  orderMattered: () => boolean;
}

const SAVE_DELAY_MS = 500;

function writeAtomically(file: string, world: WorldData): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.tmp`, JSON.stringify(world));
  renameSync(`${file}.tmp`, file);
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { systemDir, clientDir, port = 0, generation, world = {}, saveTo, watch, immutable = false } = options;
  const [manifest, packs] = await Promise.all([readManifest(systemDir), options.packs ?? readPacks(systemDir)]);

  let pendingSave: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(pendingSave);
    pendingSave = undefined;
    if (saveTo) writeAtomically(saveTo, hub.world.dump());
  };
  const hub = new Hub({ generation, manifest, packs }, world, (writes) => {
    watch?.(hub.world.collections, writes);
    pendingSave ??= setTimeout(save, SAVE_DELAY_MS);
  });

  const users = (): Source[] => [...hub.world.collection("User").values()];
  const server = createServer((request, response) => {
    void serve(request, response, { manifest, systemDir, clientDir, users, immutable });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const verifyClient = ({ req }: { req: Parameters<typeof isLocal>[0] }): boolean => isLocal(req);
  const sockets = new WebSocketServer({ server, path: "/socket", verifyClient });
  sockets.on("connection", (socket, request) => {
    hub.connect(socket, new URL(String(request.url), "http://localhost").searchParams.get("user") ?? "");
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dump: () => hub.world.dump(),
    reset: (next = world) => hub.reset(next),
    failWrites: (rule) => hub.failWrites(rule),
    orderMattered: () => hub.orderMattered,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      save();
    },
  };
}
