import * as fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findDataFolder, usualDataFolders } from "../../cli/data-folder.ts";
import { install } from "../../cli/install.ts";
import { filesUnder, readText } from "../../scripts/files.ts";
import { scratchFolder } from "../support/scratch.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => vi.resetAllMocks());

const OURS = '{"id":"psykana"}';
const HOME = "Data/systems/psykana";
const OLD = { [`${HOME}/system.json`]: OURS, [`${HOME}/old.mjs`]: "old", "Data/systems/other/system.json": "{}" };

const system = () => scratchFolder({ "system.json": OURS, "new.mjs": "new" });
const contents = (folder) =>
  Object.fromEntries(
    filesUnder(folder).map((file) => [path.relative(folder, file).replaceAll("\\", "/"), readText(file)]),
  );

test("an older copy is replaced whole, and nothing else is touched", () => {
  const data = scratchFolder(OLD);
  expect(install(system(), data).replaced).toBe(true);
  expect(contents(data)).toEqual({ ...OLD, [`${HOME}/old.mjs`]: undefined, [`${HOME}/new.mjs`]: "new" });
  expect(fs.readdirSync(path.join(data, "Data/systems"))).toEqual(["other", "psykana"]);
});

test.each(["copying", "moving the old copy", "moving the new copy"])(
  "a failure in %s leaves the old copy",
  async (step) => {
    const [source, data] = [system(), scratchFolder(OLD)];
    const { renameSync } = await vi.importActual("node:fs");
    const fail = () => {
      throw new Error("the disk is busy");
    };
    if (step === "moving the new copy") vi.mocked(fs.renameSync).mockImplementationOnce(renameSync);
    vi.mocked(step === "copying" ? fs.cpSync : fs.renameSync).mockImplementationOnce(fail);
    expect(() => install(source, data)).toThrow("Nothing was changed: the disk is busy");
    expect(contents(data)).toEqual(OLD);
  },
);

test.each([
  ["holds something other than Psykana", { [`${HOME}/system.json`]: '{"id":"other"}' }],
  ["holds something other than Psykana", { [`${HOME}/notes.txt`]: "mine" }],
  ["is a git checkout", { ...OLD, [`${HOME}/.git/HEAD`]: "main" }],
  ["is not a folder", { [HOME]: "mine" }],
])("a target that %s is left alone", (reason, files) => {
  const data = scratchFolder(files);
  expect(() => install(system(), data)).toThrow(reason);
  expect(contents(data)).toEqual(files);
});

test("a link is left alone", () => {
  const data = scratchFolder({ "Data/systems/README.txt": "" });
  fs.symlinkSync(system(), path.join(data, HOME), "junction");
  expect(() => install(system(), data)).toThrow("is a link");
});

test("the Data folder itself is told apart from the folder above it", () => {
  const data = scratchFolder(OLD);
  expect(() => install(system(), path.join(data, "Data"))).toThrow(`--data "${data}"`);
});

test.each([
  ["win32", { LOCALAPPDATA: "/local" }, ["/local/FoundryVTT"]],
  ["darwin", {}, ["/me/Library/Application Support/FoundryVTT"]],
  ["linux", {}, ["/me/.local/share/FoundryVTT", "/me/FoundryVTT", "/local/FoundryVTT"]],
])("the usual folders on %s", (platform, env, expected) => {
  expect(usualDataFolders(platform, env, "/me")).toEqual(expected.map(path.normalize));
});

test("the first usual folder that Foundry has used is taken", () => {
  const [unused, used] = [scratchFolder({ "notes.txt": "" }), scratchFolder({ "Config/options.json": "{}" })];
  expect(findDataFolder([path.join(unused, "missing"), unused, used])).toBe(used);
});

test("the dataPath in Foundry's options is followed, even if an editor has added a byte order mark", () => {
  const moved = scratchFolder(OLD);
  const usual = scratchFolder({ ...OLD, "Config/options.json": `\uFEFF${JSON.stringify({ dataPath: moved })}` });
  expect(findDataFolder([usual])).toBe(moved);
});

test.each([
  ["none of its usual folders", { "notes.txt": "" }],
  ["which does not exist", { "Config/options.json": '{"dataPath":"unplugged"}' }],
  ["options.json cannot be read", { "Config/options.json": "{" }],
])("with no data folder to be sure of, --data is asked for: %s", (reason, files) => {
  const folder = scratchFolder(files);
  expect(() => findDataFolder([folder])).toThrow(new RegExp(`${reason}[^]*--data`));
  expect(contents(folder)).toEqual(files);
});
