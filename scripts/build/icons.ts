import { RULESETS } from "../../module/rules/rulesets.ts";
import { filesUnder, readJson, readText, write } from "../files.ts";
import { iconSvg, isIcon } from "../icons.ts";
import { reject } from "../problems.ts";

/** Left by the content step, so that a change to the code alone does not load the packs again. */
export const PACK_ICONS = "build/cache/pack-icons.json";

export function iconsIn(text: string): string[] {
  const mentions = text.matchAll(/iconPath\("([^"]+)"\)|systems\/psykana\/icons\/([\w-]+)\.svg/g);
  return [...mentions].map(([, called, spelt]) => called ?? spelt ?? "");
}

export async function buildIcons(): Promise<void> {
  const sources = ["module", "templates"].flatMap((folder) => filesUnder(folder));
  const names = [...(readJson(PACK_ICONS) as string[]), ...sources.map(readText).flatMap(iconsIn)];
  for (const ruleset of RULESETS) {
    const { actions } = await ruleset.load();
    names.push(...[...Object.values(ruleset.statuses), ...Object.values(actions)].flatMap(({ icon }) => icon ?? []));
  }
  for (const name of new Set(names)) {
    if (!isIcon(name)) reject(`The code names an icon "${name}" that game-icons does not have`);
    write(`dist/icons/${name}.svg`, iconSvg(name));
  }
}
