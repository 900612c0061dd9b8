import { actionOf } from "../../module/rules/core/action.ts";
import type { Field, Shape } from "../../module/rules/core/shape.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { readText, write } from "../files.ts";

function typeOf(field: Field): string {
  if (field.kind === "number") return field.nullable ? "number | null" : "number";
  if (field.kind === "choice") return field.choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (field.kind === "group") return membersOf(field.fields);
  if (field.kind === "list") return `(${typeOf(field.of)})[]`;
  if (field.kind === "consequences" || field.kind === "records") return "object[]";
  return field.kind === "flag" ? "boolean" : "string";
}

function membersOf(shape: Shape): string {
  const members = Object.entries(shape).map(([name, field]) => `${name}?: ${typeOf(field)};`);
  return ["{", ...members, "}"].join(" ");
}

/** The macro API's declarations, with each ruleset's options taken from the shapes that validate them. */
export async function buildTypes(): Promise<void> {
  const lines = [
    readText("types/psykana.d.ts"),
    "/** What `manifest` and `odds` take in each ruleset, beside `PerformOptions`. */",
    "export interface ManifestOptions {",
  ];
  for (const ruleset of RULESETS)
    lines.push(`  "${ruleset.id}": ${membersOf(actionOf(await ruleset.load(), "manifest").options)};`);
  write("dist/psykana.d.ts", [...lines, "}", ""].join("\n"));
}
