import { commonItem } from "../../rules/core/actor.ts";
import { valueAt } from "../../rules/core/foreign.ts";
import { slugify } from "../../rules/core/ids.ts";
import { field, type Shape } from "../../rules/core/shape.ts";
import { label, t, type Text } from "../../rules/core/text.ts";
import { columnsOf, settable } from "./columns.ts";
import { Reading, type Context, type ItemSource } from "./reading.ts";
import { Sheet, writeSheet } from "./sheet.ts";
import { excerpt } from "./text.ts";

const SUMMARY_FACTS = 4;

function ownFields({ ruleset }: Context): Shape {
  const fields = Object.entries(settable(ruleset.items[ruleset.power] ?? {}));
  return Object.fromEntries(fields.filter(([name]) => !(name in commonItem)));
}

function powerRow(context: Context): Shape {
  const { description, ...bookkeeping } = commonItem;
  return { name: field.text(), ...ownFields(context), description, ...bookkeeping, img: field.text() };
}

/** Gives a function that lists a document's first few figures and choices. */
function summariser(shape: Shape): (system: object) => Text[] {
  const columns = columnsOf(shape).filter(({ field: { kind } }) => ["number", "choice", "term", "flag"].includes(kind));
  return (system) =>
    columns.slice(0, SUMMARY_FACTS).flatMap(({ key }): Text[] => {
      const name = label(key.slice(key.lastIndexOf(".") + 1));
      const value = valueAt(system, key);
      if (typeof value === "number" || value === null) return [t("exchange.fact", { name, value: value ?? "—" })];
      if (typeof value === "string") return value ? [label(excerpt(value))] : [];
      return value ? [name] : [];
    });
}

export function readPowers(text: string, context: Context): Reading<ItemSource> {
  const reading = new Reading<ItemSource>();
  const layout = { shape: powerRow(context), needs: [["name"]], example: t("exchange.example.powers") };
  const sheet = new Sheet(text, layout, context, reading);
  const summarise = summariser(ownFields(context));
  for (const { row, data, cells } of sheet.entries) {
    const { name: _name, img: _img, ...system } = data;
    const { name = "", img } = cells;
    if (!name) reading.problems.push(sheet.remark(row, "name", t("invalid.blank")));
    if (!sheet.header("identifier")) system.identifier = slugify(name);
    const source = { name, type: context.ruleset.power, ...(img && { img }), system };
    reading.drafts.push({ row, source, summary: summarise(system) });
  }
  return reading;
}

export function writePowers(powers: ItemSource[], context: Context): string {
  const rows = powers.map(({ name, img, system }) => ({ ...system, name, img }));
  return writeSheet(powerRow(context), rows, context);
}
