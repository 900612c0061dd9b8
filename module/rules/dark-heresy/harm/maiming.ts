import { change, read, say } from "../../core/rule.ts";
import { amountOf, enact, verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { afflict } from "../../core/verbs/lasting.ts";
import { CHARACTERISTICS, choiceOf, type Character, type CharacterData } from "../shapes.ts";
import { letGo, sideHit, type Side } from "./kit.ts";

export const die = verb({
  fields: {},
  *run(_, scope) {
    if (yield* read("alive", scope.subject, ({ uuid }, view) => view.alive(uuid))) yield* afflict("dead", scope);
  },
});

/** Lowers the characteristic itself, so that one loss adds to another and no ending gives it back. */
export const weaken = verb({
  fields: { characteristic: field.choice(...CHARACTERISTICS), amount: field.formula("1d10") },
  *run({ characteristic, ...step }, scope) {
    const stat = label(characteristic);
    const amount = yield* amountOf(step.amount, scope, t("dh.injury.lossOf", { stat }));
    if (amount < 1) return;
    const valueIn = ({ characteristics }: CharacterData): number => characteristics[characteristic];
    yield* change<CharacterData>(
      scope.subject,
      (before, after) => t("dh.injury.weakened", { stat, count: valueIn(before) - valueIn(after) }),
      ({ system }) => void (system.characteristics[characteristic] = Math.max(0, valueIn(system) - amount)),
    );
  },
});

interface Part {
  modifiers(side: Side): object[];
  holds?: boolean;
  /** The condition of one who has neither of the pair. */
  withoutBoth?: string;
}

const HAND: Part = {
  modifiers: (side) => [{ stat: side === "right" ? "mainHandUseless" : "offHandUseless", value: "1" }],
  holds: true,
};
const FOOT: Part = { modifiers: () => [{ stat: "movement", mode: "times", value: "0.5" }] };

const PARTS = {
  anArm: HAND,
  aHand: HAND,
  aLeg: FOOT,
  aFoot: FOOT,
  anEye: {
    modifiers: () => [
      { stat: "rangedAttacks", value: "-10" },
      { stat: "sight", value: "-20" },
    ],
    withoutBoth: "blinded",
  },
  anEar: { modifiers: () => [{ stat: "hearing", value: "-20" }], withoutBoth: "deafened" },
} satisfies Record<string, Part>;

const SEVERITIES = {
  forRounds: { lasts: "rounds", statuses: [] },
  untilTreated: { lasts: "untilEnded", statuses: ["injured"] },
  forGood: { lasts: "untilEnded", statuses: ["maimed"] },
};

/** Puts a part of the body out of use. A limb is the one that was hit; of eyes and ears, the right goes first. */
export const maim = verb({
  fields: {
    bodyPart: choiceOf(PARTS),
    outOfUse: choiceOf(SEVERITIES),
    duration: field.formula("1"),
  },
  *run({ bodyPart, outOfUse, duration }, scope) {
    const part: Part = PARTS[bodyPart];
    const origin = (side: Side): string => `${side} ${bodyPart}`;
    const isOut = (side: Side) => (actor: Character) => actor.effects.some((held) => held.origin === origin(side));
    const second = part.withoutBoth && (yield* read("first", scope.subject, isOut("right"))) ? [part.withoutBoth] : [];
    const side = part.withoutBoth ? (second.length ? "left" : "right") : sideHit(scope);

    const named = { part: t(`dh.injury.${side}.${bodyPart}`) };
    const name = t(outOfUse === "forGood" ? "dh.injury.lost" : "dh.injury.useless", named);
    const own: Scope = { ...scope, psychic: false, origin: { ...scope.origin, identifier: origin(side), name } };
    const { lasts, statuses } = SEVERITIES[outOfUse];
    yield* say(name, "bad");
    const modifiers = part.modifiers(side);
    yield* enact([{ do: "effect", lasts, duration, statuses: [...statuses, ...second], modifiers }], own);
    if (part.holds) yield* letGo(side, false, scope);
  },
});
