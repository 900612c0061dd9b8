import { commonItem, modifierMode } from "../core/actor.ts";
import { COMPANY } from "../core/effects.ts";
import { field, type Data } from "../core/shape.ts";

export const modifiers = field.list(
  field.group({
    stat: field.term("stats", { open: true, required: true }),
    value: field.number(10, -1000, 1000),
    mode: modifierMode,
  }),
);

/** What talents and traits have in common. */
export const ability = {
  ...commonItem,
  modifiers,
  onUse: field.consequences(),
  eachTurn: field.consequences(),
  /** For the victim of each of its holder's melee hits that does damage. */
  onWounding: field.consequences(),
  whenHurt: field.consequences(),
  /** For its holder, who has just caused another damage or Insanity. */
  whenHarming: field.consequences(),
  aura: field.group({ radius: field.distance(field.formula()), covers: field.choice(...COMPANY), modifiers }),
};

export const trait = {
  ...ability,
  category: field.choice("creatureTrait", "homeWorldTrait", "disorder", "mutation", "malignancy"),
  /** What areas, conditions and talents can select its holder by. */
  tags: field.list(field.term("traits", { open: true, required: true })),
  /** What its holder's attacks count as. */
  natures: field.list(field.term("natures", { open: true, required: true })),
  severity: field.choice("minorDisorder", "severeDisorder", "acuteDisorder"),
  whenUnresisted: field.consequences(),
};

export type Ability = Data<typeof ability>;
export type Trait = Data<typeof trait>;
