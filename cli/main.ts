#!/usr/bin/env node
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { findDataFolder } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import { install } from "./install.ts";
import { inPackage, version } from "./package.ts";

const HELP = `Psykana: Warhammer 40,000 psychic powers for Foundry VTT

psykana                Try it in a browser, without Foundry
  --port N             The port to serve on
  --generation 13|14   The version of Foundry to stand in for (default: 14)
  --world FILE         Where the world is kept (default: .sandbox/world.json)
  --reset              Start again from the demo world

psykana install        Copy the system into Foundry
  --data DIR           Foundry's user data folder, which holds Data and Config
                       (default: the one that Foundry is set to use)

psykana --help, --version`;

async function serveCommand(args: string[]): Promise<void> {
  const options = {
    port: { type: "string" },
    generation: { type: "string", default: "14" },
    world: { type: "string", default: ".sandbox/world.json" },
    reset: { type: "boolean", default: false },
  } as const;
  const { port, generation, world, reset } = parseArgs({ args, options }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    throw new Failure(`--port takes a number up to 65535, not "${port}".`);
  }
  if (generation !== "13" && generation !== "14") throw new Failure(`--generation is 13 or 14, not "${generation}".`);
  const { serve } = await import("./serve.ts");
  await serve({
    port: port === undefined ? undefined : Number(port),
    generation: generation === "13" ? 13 : 14,
    worldFile: world,
    reset,
  });
}

function installCommand(args: string[]): void {
  const { data } = parseArgs({ args, options: { data: { type: "string" } } }).values;
  if (data === "") throw new Failure("--data needs a folder.");
  const folder = data ?? findDataFolder();
  const isNew = !existsSync(folder);
  const { target, replaced } = install(inPackage("dist"), folder);
  console.log(`${replaced ? "Updated" : "Installed"} Psykana ${version()} in ${target}`);
  if (isNew) console.log(`${folder} did not exist. Check that it is Foundry's User Data Path.`);
  console.log(
    replaced ? "Restart Foundry to use it." : "Restart Foundry, then create a world with the Psykana system.",
  );
}

async function main(args: string[]): Promise<void> {
  const [command] = args;
  if (command === "help" || args.includes("--help") || args.includes("-h")) console.log(HELP);
  else if (args.includes("--version")) console.log(version());
  else if (command === "install") installCommand(args.slice(1));
  else if (command === undefined || command.startsWith("-")) await serveCommand(args);
  else throw new Failure(`There is no command "${command}". See psykana --help.`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  // Node's own errors, which carry a code, already name the option or the file.
  const isPlain = error instanceof Failure || (error instanceof Error && "code" in error);
  console.error(isPlain ? error.message : error);
  process.exitCode = 1;
});
