import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { readPacks } from "../../sandbox/server/index.ts";
import { filesUnder, inRoot, readJson, ROOT } from "../../scripts/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const CLI = inRoot("build/cli/psykana.mjs");
const NPM_INSTALL = ["install", "--prefix", ".", "--prefer-offline", "--no-audit", "--no-fund"];

// As in a user's terminal, which has none of npm's or Vitest's variables.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|VITEST|NODE_ENV)/.test(name)),
);
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;
const namesUnder = (folder) =>
  filesUnder(folder)
    .map((file) => path.relative(inRoot(folder), file))
    .filter((name) => !name.startsWith("packs"));

async function serve(cwd, cli, ...args) {
  const child = spawn(process.execPath, [cli, "--port", "0", ...args], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  onTestFinished(stop);
  const [output] = await Promise.race([once(child.stdout, "data"), exited]);
  return { url: /http:\S+/.exec(output)[0], stop };
}

async function expectToWorkFrom(source) {
  const folder = scratchFolder();
  await run(folder, "npm", ...NPM_INSTALL, source);
  expect(await run(folder, "npx", "--no", "psykana", "install", "--data", "foundry")).toContain("Installed Psykana");
  const installed = path.join(folder, "foundry/Data/systems/psykana");
  expect(namesUnder(installed)).toEqual(namesUnder("dist"));
  expect(await readPacks(installed)).toEqual(await readPacks(inRoot("dist")));
  expect(readdirSync(path.join(folder, "node_modules"))).not.toContain("vite");

  const { url, stop } = await serve(folder, "node_modules/psykana/build/cli/psykana.mjs");
  expect(await (await fetch(url)).text()).toContain("Gamemaster");
  for (const file of ["client.js", "systems/psykana/psykana.mjs"])
    expect((await fetch(`${url}/${file}`)).ok).toBe(true);
  await stop();
}

test("the npm tarball installs and serves from an empty folder", async () => {
  const folder = scratchFolder();
  await run(ROOT, "npm", "pack", "--pack-destination", folder);
  await expectToWorkFrom(filesUnder(folder)[0]);
});

test.runIf(existsSync(inRoot(".git")))(
  "a git URL installs and serves from an empty folder",
  { timeout: 900_000 },
  async () => {
    // A repository of the files as they are now, committed or not.
    const repository = scratchFolder();
    const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    for (const file of files.split("\0").filter((name) => name && existsSync(inRoot(name)))) {
      cpSync(inRoot(file), path.join(repository, file));
    }
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(
      repository,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "--no-gpg-sign",
      "-qm",
      "Test",
    );
    await expectToWorkFrom(`git+${pathToFileURL(repository)}`);
  },
);

test("the sandbox keeps its world until it is reset", async () => {
  const folder = scratchFolder({ "w.json": JSON.stringify({ collections: { User: [{ name: "Keeper", role: 4 }] } }) });
  const joinPage = async (...args) => {
    const { url, stop } = await serve(folder, CLI, "--world", "w.json", ...args);
    const page = await (await fetch(url)).text();
    await stop();
    return page;
  };
  expect(await joinPage()).toContain("Keeper");
  expect(await joinPage("--reset")).not.toContain("Keeper");
  expect(readJson(path.join(folder, "w.json")).collections.Actor.length).toBeGreaterThan(0);
});

test("a port in use is named", async () => {
  const folder = scratchFolder();
  const { url, stop } = await serve(folder, CLI);
  const { port } = new URL(url);
  await expect(run(folder, process.execPath, CLI, "--port", port)).rejects.toThrow(`Port ${port} is in use`);
  await stop();
});

test.each([
  [["instal"], 'There is no command "instal"'],
  [["--port", "http"], "--port takes a number"],
  [["--generation", "12"], "--generation is 13 or 14"],
  [["--world", "torn.json"], "torn.json is not a saved world"],
  [["install", "--dat", "x"], "Unknown option '--dat'"],
])("psykana %j says what is wrong and writes nothing", async (args, message) => {
  const folder = scratchFolder({ "torn.json": "{" });
  const { code, stderr } = await run(folder, process.execPath, CLI, ...args).catch((error) => error);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain("    at ");
  expect(readdirSync(folder)).toEqual(["torn.json"]);
});
