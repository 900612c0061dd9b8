import { commonItem } from "../../rules/core/actor.ts";
import { valueAt } from "../../rules/core/foreign.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { excerpt } from "../../rules/core/wording.ts";
import { columnsOf, type Column } from "./columns.ts";
import { shapeOf } from "./kinds.ts";

const FACTS = 6;
const BRIEF = ["number", "choice", "term", "flag", "formula"];

function factOf(system: object, { key, field }: Column): Text[] {
  const name = label(key.slice(key.lastIndexOf(".") + 1));
  const value = valueAt(system, key);
  // A flag that is set from the start, such as Equipped, tells nothing.
  if (typeof value === "boolean") return value && !field.initial ? [name] : [];
  if (typeof value === "number") return value ? [t("exchange.fact", { name, value })] : [];
  if (typeof value !== "string" || !value) return [];
  return [field.kind === "formula" ? t("exchange.fact", { name, value: excerpt(value) }) : label(excerpt(value))];
}

/** Gives a function that lists a document's first few figures and choices. */
export function summariser(ruleset: Ruleset): (type: string, system: object) => Text[] {
  const columns = new Map<string, Column[]>();
  return (type, system) => {
    const brief =
      columns.get(type) ??
      columnsOf(shapeOf(ruleset, type)).filter(({ key, field }) => BRIEF.includes(field.kind) && !(key in commonItem));
    columns.set(type, brief);
    return brief.flatMap((column) => factOf(system, column)).slice(0, FACTS);
  };
}
