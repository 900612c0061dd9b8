import type { Call } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { applying, asTerms, modified, sumOf, type SourcedModifier, type Term } from "../../core/modifiers.ts";
import { refuse } from "../../core/refusal.ts";
import { field, type Data } from "../../core/shape.ts";
import { label, type Text } from "../../core/text.ts";
import type { Cost } from "../round.ts";
import type { CharacterData, Power } from "../shapes.ts";
import { bonusOf, modifiersOf, settingsOf } from "../statistics.ts";
import { discountIn, powerTerms, slotsFull, sustainedBy, targetsOf } from "./psyker.ts";
import { canStretch } from "./range.ts";
import type { PowerRoll } from "./roll.ts";
import type { Warp } from "./warp.ts";

export const manifestOptions = {
  /** Blank rolls them all. The range is wide so that the refusal can name the Psy Rating. */
  dice: field.optionalNumber(-1_000_000),
  modifier: field.number(0, -1000, 1000),
  sustain: field.flag(true),
  fleshSpent: field.number(0, 0, 1000),
  stretch: field.flag(),
};

export type ManifestCall = Call<CharacterData, Power, Data<typeof manifestOptions>>;

export interface Plan extends PowerRoll, Warp {
  terms: Term[];
  restraint: { psyRating: number; ignorable: number };
  mastered: boolean;
  overbleedStep: number;
  beneficial: boolean;
  targets: string[];
  sustain: boolean;
  /** It is to be sustained with no slot free, which only a GM can allow. */
  overLimit: boolean;
  /** Targets are kept only if overbleed brings them into range. */
  stretch: boolean;
  fleshSpent: number;
  fate: boolean;
  /** Effects that the roll draws on, which may be good for one use. */
  effects: (string | null)[];
  /** What widens or narrows the faces that count. */
  markedBy: Text[];
  ignoredBy: Text[];
  /** The combat round, and what of it the attempt uses up. */
  round: string | null;
  uses: string[];
  /** A card from before turns were counted has none. */
  cost?: Cost;
}

const WARP_FACE = 9;
const FLESH_PER_BONUS = 2;
const FACES = Array.from({ length: 10 }, (_, index) => index + 1);

function usesOf({ outsideRoundLimit, focusTime }: Power): string[] {
  if (outsideRoundLimit) return [];
  return focusTime === "freeAction" || focusTime === "reactionAction" ? ["power"] : ["power", "focus"];
}

/** All of a plan that depends on the number of dice: 9s can be ignored only at half the Psy Rating or fewer. */
export const poolOf = (dice: number, { psyRating, ignorable }: Plan["restraint"]): Pick<Plan, "dice" | "ignored"> => ({
  dice,
  ignored: dice * 2 <= psyRating ? ignorable : 0,
});

const levelOf = (modifiers: SourcedModifier[], stat: string): number =>
  Math.max(0, modified(0, applying(modifiers, stat)));

/** The faces that bring phenomena, and how many of them restraint lets a psyker ignore. */
export function warpFacesOf(psyRating: number, modifiers: SourcedModifier[]): Pick<Plan, "mark" | "restraint"> {
  const spread = levelOf(modifiers, "warpFaces");
  return {
    mark: FACES.filter((face) => Math.abs(face - WARP_FACE) <= spread),
    restraint: { psyRating, ignorable: levelOf(modifiers, "ignoredNines") },
  };
}

export function planOf({ actor, item, options, view, targets }: ManifestCall): Plan {
  const { system: power } = item;
  const { psyRating } = actor.system;
  if (!psyRating) refuse("dh.refusal.noPsyRating", { name: actor.name });
  const dice = options.dice ?? psyRating;
  if (dice < 1 || dice > psyRating) refuse("dh.refusal.dice", { dice, psyRating });
  const threshold = power.threshold ?? refuse("dh.refusal.noThreshold", { name: item.name });

  const modifiers = modifiersOf(actor, power.discipline);
  const level = (stat: string): number => levelOf(modifiers, stat);
  const sources = (stat: string): Text[] => applying(modifiers, stat).map((modifier) => modifier.label);
  const [converter] = sources("fleshForPower");
  if (options.fleshSpent && !converter) refuse("dh.refusal.noConversion", { name: actor.name });
  const conversions = Math.floor(options.fleshSpent / FLESH_PER_BONUS);
  const terms = asTerms([
    ...powerTerms(actor, modifiers, view),
    { label: converter ?? "", value: conversions * bonusOf(actor, "willpower") },
    { label: label("modifier"), value: options.modifier },
  ]);
  const discount = discountIn(actor, power.discipline);
  const { mark, restraint } = warpFacesOf(psyRating, modifiers);
  const aimedAt = targetsOf(power, actor.uuid, targets);
  const sustain = power.sustainable && options.sustain;

  return {
    restraint,
    ...poolOf(dice, restraint),
    terms,
    bonus: sumOf(terms),
    threshold: threshold - discount,
    mastered: discount > 0,
    mark,
    markedBy: sources("warpFaces"),
    ignoredBy: sources("ignoredNines"),
    rolls: 1 + level("phenomenaRolls"),
    favouredBy: sources("phenomenaRolls"),
    forced: level("forcedPerils"),
    forcedBy: sources("forcedPerils"),
    overbleedStep: power.overbleed.step,
    beneficial: power.beneficial,
    targets: aimedAt,
    sustain,
    overLimit: sustain && slotsFull(item, aimedAt, sustainedBy(actor.uuid, view)),
    stretch: options.stretch && canStretch(power),
    fleshSpent: conversions * FLESH_PER_BONUS,
    fate: settingsOf(view).fateOnPowerRolls,
    effects: applying(modifiers, "powerRoll", "warpFaces", "ignoredNines", "phenomenaRolls").map(
      ({ effect }) => effect,
    ),
    round: roundOf(view.clock, actor.uuid),
    uses: usesOf(power),
    cost: power.focusTime,
  };
}
