import { localize } from "../../localize.ts";
import type { Vocabulary } from "../../rules/core/parse.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { label, t } from "../../rules/core/text.ts";
import { stepShape, valueAt } from "./paths.ts";

export const nameOf = (word: string): string => localize(label(word));

export const verbOf = (step: unknown): string => nameOf(String(valueAt(step, "do")));

export const linkName = (uuid: string): string =>
  (foundry.utils.fromUuidSync(uuid as never, { strict: false }) as { name?: string } | null)?.name ?? uuid;

function brief(field: Field, value: unknown): string {
  if (Array.isArray(value)) {
    return value.map((entry) => (field.kind === "list" ? brief(field.of, entry) : verbOf(entry))).join(", ");
  }
  if (field.kind === "group")
    return notable(field.fields, value)
      .map(([, inner, held]) => brief(inner, held))
      .join(" ");
  if (field.kind === "link") return linkName(String(value));
  return field.kind === "choice" || field.kind === "term" ? nameOf(String(value)) : String(value);
}

function notable(shape: Shape, data: unknown): [string, Field, unknown][] {
  return Object.entries(shape).flatMap(([name, field]): [string, Field, unknown][] => {
    const value = valueAt(data, name) ?? field.initial;
    const said = JSON.stringify(value) !== JSON.stringify(field.initial) || (name === "amount" && value !== "");
    return said && !field.internal ? [[name, field, value]] : [];
  });
}

/** One line for a folded step: whatever differs from its verb's defaults. */
export function stepSummary(step: unknown, vocabulary: Vocabulary): string {
  const parts = notable(stepShape(step, vocabulary), step).map(([name, field, value]) =>
    field.kind === "flag"
      ? nameOf(name)
      : localize(t("ui.form.pair", { name: label(name), value: brief(field, value) })),
  );
  return parts.join(" · ");
}
