import { FORMAT } from "../format.ts";
import { CARD_STATES } from "../rules/core/card/card.ts";
import { field, type Field, type Shape } from "../rules/core/shape.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { toSchema } from "./fields.ts";

type Schema = foundry.data.fields.DataSchema;

function modelOf(shape: Shape, extra: () => Schema = () => ({})): unknown {
  return class PsykanaData extends foundry.abstract.TypeDataModel<Schema, never> {
    static override defineSchema(): Schema {
      return { ...toSchema({ format: field.number(FORMAT), ...shape }), ...extra() };
    }
  };
}

const modelsOf = (kind: "actors" | "items", shared: Shape, extra?: () => Schema): Record<string, unknown> =>
  Object.fromEntries(
    RULESETS.flatMap((ruleset) => Object.entries(ruleset[kind])).map(([type, shape]) => [
      type,
      modelOf({ ...shape, ...shared }, extra),
    ]),
  );

/** The stored form of a `Card`; see `engine/card-data.ts`. */
const card = {
  ruleset: field.text(),
  action: field.text(),
  actor: field.text(),
  item: field.text(),
  targets: field.list(field.text()),
  scene: field.text(),
  token: field.text(),
  state: field.choice(...CARD_STATES),
  unattended: field.flag(),
  silent: field.flag(),
  img: field.text(),
  cause: field.text(),
  playedAt: field.number(0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  heard: field.list(field.text()),
  // Format 1 kept a card in these two, and in `outcome` and `words`.
  lines: field.records(),
  journal: field.text(),
};

/** A click on a card by someone who may not update it; see `engine/replies.ts`. */
const reply = { card: field.text(), refusal: field.text() };

const objects = (...names: string[]): Schema =>
  Object.fromEntries(names.map((name) => [name, new foundry.data.fields.ObjectField()]));

/** Left to itself Foundry would offer every number as a token's bar, the format's too. */
function trackable(shape: Shape): { bar: string[]; value: string[] } {
  const named = (test: (field: Field) => boolean): string[] =>
    Object.entries(shape).flatMap(([name, each]) => (!each.internal && test(each) ? name : []));
  return {
    bar: named((each) => each.kind === "group" && "value" in each.fields && "max" in each.fields),
    value: named(({ kind }) => kind === "number"),
  };
}

export function registerDataModels(): void {
  for (const [type, shape] of RULESETS.flatMap(({ actors }) => Object.entries(actors)))
    CONFIG.Actor.trackableAttributes[type] = trackable(shape);
  Object.assign(
    CONFIG.Actor.dataModels,
    modelsOf("actors", { holder: field.text(), ledger: field.records() }, () => objects("records")),
  );
  Object.assign(CONFIG.Item.dataModels, modelsOf("items", {}));
  Object.assign(CONFIG.ChatMessage.dataModels, {
    card: modelOf(card, () => objects("options", "parts", "outcome", "words")),
    reply: modelOf(reply, () => objects("order")),
  });
}
