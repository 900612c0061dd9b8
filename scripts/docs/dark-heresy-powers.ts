import { format, resolveConfig } from "prettier";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { DISCIPLINES, type Power } from "../../module/rules/dark-heresy/shapes.ts";
import { inRoot } from "../files.ts";
import { loadPacks } from "../packs/source.ts";
import { allSteps, describer, nameOf } from "./steps.ts";

export const POWERS_PAGE = inRoot("docs/dark-heresy-powers.md");

interface Entry {
  name: string;
  system: Power;
}

export const decisionsOf = ({ consequences }: Power): string[] => [
  ...new Set([...allSteps(consequences)].filter((step) => step.do === "gm").map(({ text }) => String(text))),
];

/** It shows what happens, with any numbers worked out, and changes no actor. */
const onlyTells = ({ consequences }: Power): boolean =>
  [...allSteps(consequences)].every((step) => ["tell", "roll", "area", "targets"].includes(step.do));

function facts(power: Power): string {
  const { threshold, focusTime, range, overbleed } = power;
  const flags = (["byTouch", "chained", "sustainable", "severalCastings", "outsideRoundLimit"] as const).filter(
    (flag) => power[flag],
  );
  return [
    `Threshold ${threshold}`,
    nameOf(focusTime),
    ...(range ? [`Range \`${range}\` m`] : []),
    ...flags.map(nameOf),
    ...(overbleed.step ? [`Each ${overbleed.step} over: ${overbleed.text}`] : []),
  ].join(" · ");
}

export async function powersPage(): Promise<string> {
  const describe = describer(await darkHeresy.load());
  const documents = (await loadPacks()).flatMap((pack) => pack.documents);
  const powers = documents.filter(({ type }) => type === darkHeresy.power) as unknown as Entry[];
  const partial = powers.filter(({ system }) => decisionsOf(system).length);
  const telling = powers.filter(({ system }) => onlyTells(system));

  const section = ({ name, system }: Entry): string[] => [
    `### ${name}`,
    system.description.replace(/<\/?p>/g, ""),
    facts(system),
    describe(system.consequences)
      .map((line) => `- ${line}`)
      .join("\n"),
  ];
  const blocks = [
    "# What each Dark Heresy power does",
    "`npm run docs` writes this page from the compendium’s sources. Steps are named as on the power sheet, and " +
      "[Dark Heresy](dark-heresy.md#building-your-own) explains the `@` values.",
    `Of the ${powers.length} powers, ${powers.length - partial.length} resolve with no arithmetic left to the table. ` +
      `${telling.length} of those change no character, so their cards only say what happens: ` +
      `${telling.map(({ name }) => name).join(", ")}.`,
    `The other ${partial.length} do what they can, and tell the GM what to decide:`,
    [
      "| Power | Left to the GM |",
      "| --- | --- |",
      ...partial.map(({ name, system }) => `| ${name} | ${decisionsOf(system).join(" ")} |`),
    ].join("\n"),
    ...["minor", ...DISCIPLINES].flatMap((discipline) => [
      `## ${nameOf(discipline)}`,
      ...powers.filter(({ system }) => system.discipline === discipline).flatMap(section),
    ]),
  ];
  return format(blocks.join("\n\n"), { ...(await resolveConfig(POWERS_PAGE)), filepath: POWERS_PAGE });
}
