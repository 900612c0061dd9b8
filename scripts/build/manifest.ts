import type { Ruleset } from "../../module/rules/core/ruleset.ts";
import type { Field, Shape } from "../../module/rules/core/shape.ts";
import { label } from "../../module/rules/core/text.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { readJson } from "../files.ts";
import { inEnglish } from "../lang.ts";
import type { Data } from "../objects.ts";
import type { Pack } from "../packs/format.ts";

function htmlPaths(path: string, field: Field): string[] {
  if (field.kind === "group") return htmlFields(field.fields).map((inner) => `${path}.${inner}`);
  if (field.kind === "list") return htmlPaths(`${path}.*`, field.of);
  return field.kind === "html" ? [path] : [];
}

/** The fields that Foundry's server must sanitise. */
export function htmlFields(shape: Shape): string[] {
  return Object.entries(shape).flatMap(([name, field]) => htmlPaths(name, field));
}

function subtypes(kind: "actors" | "items"): Data {
  const shapes = RULESETS.flatMap((ruleset) => Object.entries(ruleset[kind]));
  return Object.fromEntries(shapes.map(([type, shape]) => [type, { htmlFields: htmlFields(shape) }]));
}

function packEntry({ name, label, type, gm }: Pack): Data {
  const ownership = { PLAYER: gm ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  return { name, label, type, path: `packs/${name}`, system: "psykana", ownership };
}

export function manifest(packs: Pack[]): Data {
  const folder = ({ id }: Ruleset): Data => ({
    name: inEnglish(label(id)),
    sorting: "a",
    packs: packs.filter(({ ruleset }) => ruleset === id).map(({ name }) => name),
  });
  return {
    ...(readJson("system.json") as Data),
    version: (readJson("package.json") as Data).version,
    documentTypes: { Actor: subtypes("actors"), Item: subtypes("items"), ChatMessage: { card: {}, reply: {} } },
    packs: packs.map(packEntry),
    packFolders: RULESETS.map(folder),
  };
}
