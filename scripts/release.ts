import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { filesUnder, inRoot, readJson, ROOT, write } from "./files.ts";
import type { Data } from "./objects.ts";
import { reject, runScript } from "./problems.ts";

const ZIP = "psykana.zip";

/** Takes `owner/name` or any of the addresses that GitHub gives for a repository. */
function githubLinks(repository: string, version: string): Data {
  const name = /^(?:https:\/\/github\.com\/|git@github\.com:)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository)?.[1];
  const url = `https://github.com/${name ?? reject(`"${repository}" is not a GitHub repository, such as owner/name.`)}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${ZIP}`,
  };
}

function hostedLinks(address: string): Data {
  if (!/^https?:\/\/\S+$/.test(address)) reject(`"${address}" is not a web address.`);
  const folder = address.replace(/\/$/, "");
  return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP}` };
}

function release(): void {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { repository: text, url: text, tag: text, out: text } });
  const { repository = process.env.GITHUB_REPOSITORY, url, tag, out = "release" } = values;
  const { version } = readJson("package.json") as { version: string };
  if (tag !== undefined && tag !== `v${version}`) reject(`The tag is ${tag}, but package.json has version ${version}.`);
  const links = url ? hostedLinks(url) : repository ? githubLinks(repository, version) : undefined;

  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: ROOT, stdio: "inherit" });
  const manifest = Buffer.from(`${JSON.stringify({ ...(readJson("dist/system.json") as Data), ...links }, null, 2)}\n`);
  const nameOf = (file: string): string => path.relative(inRoot("dist"), file).replaceAll(path.sep, "/");
  const files = Object.fromEntries(filesUnder("dist").map((file) => [nameOf(file), readFileSync(file)]));
  write(path.join(out, ZIP), zipSync({ ...files, "system.json": manifest }, { level: 9 }));
  write(path.join(out, "system.json"), manifest);

  console.log(`Wrote ${path.join(out, ZIP)} and ${path.join(out, "system.json")} for version ${version}.`);
  if (!links)
    console.log(
      "For Foundry to install it by URL, say where it will be: -- --repository OWNER/NAME or -- --url FOLDER_URL",
    );
}

await runScript(release);
