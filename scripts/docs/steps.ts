import type { Vocabulary } from "../../module/rules/core/parse.ts";
import type { Consequence, Field, Shape } from "../../module/rules/core/shape.ts";
import { label } from "../../module/rules/core/text.ts";
import { inEnglish, mergeLanguage } from "../lang.ts";
import type { Data } from "../objects.ts";

const language = mergeLanguage();

export const nameOf = (word: string): string => inEnglish(label(word), language);

/** Words a stored value as the forms would, with only the fields that differ from their defaults. */
export function describer({ verbs }: Vocabulary): (steps: Consequence[]) => string[] {
  function value(field: Field, held: unknown): string {
    if (field.kind === "consequences") return `[${(held as Consequence[]).map(step).join("; ")}]`;
    if (field.kind === "list") return (held as unknown[]).map((entry) => value(field.of, entry)).join(" / ");
    if (field.kind === "group") return fields(field.fields, held as Data, true).join(" ");
    if (field.kind === "formula") return `\`${String(held)}\``;
    return field.kind === "choice" || field.kind === "term" ? nameOf(String(held)) : String(held);
  }

  function fields(shape: Shape, data: Data, bare = false): string[] {
    return Object.entries(shape).flatMap(([name, field]) => {
      const held = data[name] ?? field.initial;
      const needed = field.kind === "formula" && field.required === true && name !== "duration" && name !== "atLeast";
      if (!needed && JSON.stringify(held) === JSON.stringify(field.initial)) return [];
      const caption = nameOf(name).toLowerCase();
      if (field.kind === "flag") return caption;
      return bare || ["text", "stat", "amount"].includes(name)
        ? value(field, held)
        : `${caption} ${value(field, held)}`;
    });
  }

  function step(consequence: Consequence): string {
    const details = fields(verbs[consequence.do]?.fields ?? {}, consequence).join(", ");
    return `**${nameOf(consequence.do)}** ${details}`.trim();
  }

  return (steps) => steps.map(step);
}

/** Every step, however deeply it is nested. */
export function* allSteps(value: unknown): Generator<Consequence> {
  if (typeof value !== "object" || !value) return;
  if ("do" in value) yield value as Consequence;
  for (const inner of Object.values(value)) yield* allSteps(inner);
}
