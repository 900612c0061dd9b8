import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Generation, type Sandbox, startSandbox, type WorldData } from "../sandbox/server/index.ts";
import { Failure } from "./failure.ts";
import { inPackage } from "./package.ts";

export interface ServeOptions {
  /** Without one, the usual port or else any that is free. */
  port: number | undefined;
  generation: Generation;
  worldFile: string;
  reset: boolean;
}

const USUAL_PORT = 30_040;

function readWorld(file: string): WorldData {
  try {
    const world = JSON.parse(readFileSync(file, "utf8")) as WorldData;
    if (!world.collections) throw new Error("it has no documents");
    return world;
  } catch (error) {
    throw new Failure(
      `${file} is not a saved world (${(error as Error).message}). Move it, or name another with --world.`,
    );
  }
}

async function start(options: ServeOptions, world: WorldData): Promise<Sandbox> {
  const { port, generation, worldFile: saveTo } = options;
  const folders = { systemDir: inPackage("dist"), clientDir: inPackage("build/sandbox") };
  try {
    return await startSandbox({ ...folders, port: port ?? USUAL_PORT, generation, world, saveTo });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (port === undefined) return start({ ...options, port: 0 }, world);
    throw new Failure(`Port ${port} is in use. Choose another with --port.`);
  }
}

export async function serve(options: ServeOptions): Promise<void> {
  const saved = existsSync(options.worldFile) ? readWorld(options.worldFile) : undefined;
  const world = saved && !options.reset ? saved : readWorld(inPackage("build/demo-world.json"));
  const sandbox = await start(options, world);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void sandbox.close().then(() => process.exit()));
  }
  console.log(`
Psykana is running at ${sandbox.url}

This is a sandbox that stands in for Foundry v${options.generation}. Join as Player, open your character and click
a power. Join as Gamemaster in a second tab. Ctrl+C stops it.

The world is kept in ${path.resolve(options.worldFile)} (--reset starts it afresh).

To install into real Foundry: npx psykana install [--data DIR]`);
}
