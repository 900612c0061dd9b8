import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { filesUnder, readJson, ROOT } from "../../scripts/files.ts";
import { scratchFolder } from "../support/scratch.ts";

const { version } = readJson("package.json");

function release(...args) {
  const out = scratchFolder();
  const options = { cwd: ROOT, env: { ...process.env, GITHUB_REPOSITORY: "" }, encoding: "utf8" };
  const result = spawnSync(process.execPath, ["--import", "tsx", "scripts/release.ts", "--out", out, ...args], options);
  return { ...result, out, manifest: () => readJson(path.join(out, "system.json")) };
}

test("the zip is the built system, with the published manifest at its root", () => {
  const { out, manifest } = release("--repository", "https://github.com/owner/name.git", "--tag", `v${version}`);
  const files = unzipSync(readFileSync(path.join(out, "psykana.zip")));
  expect(Object.keys(files)).toHaveLength(filesUnder("dist").length);
  expect(JSON.parse(strFromU8(files["system.json"]))).toEqual(manifest());
  expect(manifest()).toMatchObject({
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: `https://github.com/owner/name/releases/download/v${version}/psykana.zip`,
  });
});

test("addresses are given, never made up", () => {
  expect(release().manifest()).toEqual(readJson("dist/system.json"));
  expect(release("--url", "https://example.org/a/").manifest().download).toBe("https://example.org/a/psykana.zip");
});

test("a tag that is not the version releases nothing", () => {
  const { status, stderr, out } = release("--tag", "v99.0.0");
  expect([status, readdirSync(out)]).toEqual([1, []]);
  expect(stderr).toContain(`package.json has version ${version}`);
});
