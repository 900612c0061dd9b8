/**
 * `npm run record-world` stores each of these games in the present format, unless it is stored already.
 * A stored world is never edited or recorded again: it stands for the worlds that users have.
 */
import { existsSync, writeFileSync } from "node:fs";
import { FORMAT } from "../../module/format.ts";
import { inRoot } from "../../scripts/files.ts";
import { launchChromium, serveBuild, Session } from "../support/session.ts";
import { playCampaign } from "./campaign.ts";
import { playPowers } from "./powers.ts";

const GAMES = { [`format-${FORMAT}`]: playPowers, [`format-${FORMAT}-campaign`]: playCampaign };

for (const [name, play] of Object.entries(GAMES)) {
  const file = inRoot("tests/worlds", `${name}.json`);
  if (existsSync(file)) continue;
  const [browser, server] = await Promise.all([launchChromium(), serveBuild(13)]);
  const session = new Session(browser, server.url);
  try {
    await play(await session.join("Player"), await session.join("Gamemaster"));
    const errors = await session.close();
    if (errors.length) throw new Error(errors.join("\n"));
    writeFileSync(file, JSON.stringify(server.dump()));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
