import { action } from "../../core/action.ts";
import { tetherTo, type Effect } from "../../core/effects.ts";
import { iconPath } from "../../core/ids.ts";
import { beginEffect, endEffects } from "../../core/lasting.ts";
import { refuse } from "../../core/refusal.ts";
import { change, read, type Rule } from "../../core/rule.ts";
import type { Scope } from "../../core/scope.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { choiceOf, LOCATIONS, type Character, type CharacterData, type Location } from "../shapes.ts";

/** Armour points. All but light wood's are house. */
const PRESETS = { lightWood: 4, sandbags: 8, barricade: 12, stoneWall: 16, plasteel: 32 };

/** How far a character can shift and still be behind it. */
export const SHELTER_METRES = 1;

const LEGS: Location[] = ["rightLeg", "leftLeg"];
const POSTURES = {
  bodyAndLegs: ["body", ...LEGS],
  legsOnly: LEGS,
  allButHeadAndArm: ["body", "leftArm", ...LEGS],
  wholeBody: [...LOCATIONS],
} satisfies Record<string, Location[]>;

const coverOptions = {
  coverPreset: choiceOf(PRESETS, "sandbags"),
  /** Blank takes the preset's. */
  coverPoints: field.optionalNumber(1, 1000),
  coverHides: choiceOf(POSTURES),
};

export interface Cover {
  preset: keyof typeof PRESETS;
  points: number;
  hides: Location[];
}

const coverFrom = ({ coverPreset, coverPoints, coverHides }: Data<typeof coverOptions>): Cover => ({
  preset: coverPreset,
  points: coverPoints ?? PRESETS[coverPreset],
  hides: POSTURES[coverHides],
});

/** What the bare condition gives, as from the token HUD. */
const USUAL = coverFrom({ coverPreset: "sandbags", coverPoints: null, coverHides: "bodyAndLegs" });

const isCover = ({ statuses, area }: Effect): boolean => !area && statuses.includes("inCover");
const coverIn = ({ data }: Effect): Cover => (data.cover as Cover | undefined) ?? USUAL;
const nameOf = ({ preset, points }: Cover): Text => t("dh.cover.named", { name: label(preset), points });

export function coverOf({ effects }: Character): Cover | undefined {
  const effect = effects.findLast(isCover);
  return effect && coverIn(effect);
}

/** Takes one point from the subject's cover, and ends it at none. */
export function* wearDown(scope: Scope): Rule {
  const cover = yield* read("cover", scope.subject, (actor: Character) => coverOf(actor) ?? null);
  if (!cover) return;
  if (cover.points <= 1) return yield* endEffects(scope, isCover);
  const worn = { ...cover, points: cover.points - 1 };
  yield* change(scope.subject, t("dh.cover.worn", { points: worn.points }), ({ system }) => {
    const effect = system.effects.findLast(isCover);
    if (effect) Object.assign(effect, { name: nameOf(worn), data: { ...effect.data, cover: worn } });
  });
}

export const takeCover = action<CharacterData>()({
  options: coverOptions,
  icon: "barricade",
  plan: ({ options }) => coverFrom(options),
  prompt: ({ options }) => ({
    fields: Object.keys(coverOptions),
    terms: [],
    figures: [{ label: label("armour"), value: coverFrom(options).points }],
    warnings: [],
    confirm: label("takeCover"),
  }),
  *run(cover, scope) {
    yield* endEffects(scope, isCover);
    const name = nameOf(cover);
    const origin = { identifier: "cover", name, img: iconPath("barricade") };
    const text = t("dh.cover.taken", { name, locations: cover.hides.map(label) });
    yield* beginEffect({ ...scope, origin }, text, ({ world }) => ({
      ...tetherTo(world.place(scope.subject), SHELTER_METRES),
      statuses: ["inCover"],
      dismissible: true,
      data: { cover },
    }));
  },
});

export const leaveCover = action<CharacterData>()({
  options: {},
  icon: "barricade",
  plan: ({ actor }) => (coverOf(actor) ? null : refuse("dh.refusal.notInCover", { name: actor.name })),
  run: (_, scope) => endEffects(scope, isCover),
});
