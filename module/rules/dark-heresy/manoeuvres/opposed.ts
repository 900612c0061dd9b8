import { action, type Action } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import { beginEffect } from "../../core/lasting.ts";
import type { Term } from "../../core/modifiers.ts";
import type { Odds } from "../../core/odds.ts";
import { refuse } from "../../core/refusal.ts";
import { read, say, type Rule } from "../../core/rule.ts";
import { about, enact, verb, type Scope } from "../../core/scope.ts";
import { field, type Data, type Shape } from "../../core/shape.ts";
import { label, t, type Text } from "../../core/text.ts";
import { afflict, durationOf } from "../../core/verbs/lasting.ts";
import { receive } from "../combat/hits.ts";
import { bareArm } from "../combat/weapons.ts";
import { hasMoved, MOVED, spendTurn, type Cost } from "../round.ts";
import type { Character, CharacterData, Weapon } from "../shapes.ts";
import type { Contest } from "../trials/opposed.ts";
import { chanceOf } from "../trials/roll.ts";
import { targetOf } from "../trials/target.ts";
import { chanceThat, struggle, type Struggle } from "./contest.ts";
import { checkFree, checkReach, MODIFIER, rollPrompt, soleFoe, type DeedCall } from "./deed.ts";
import { breakGrip, gripOf, takeControl } from "./grapple.ts";

/** The actions that are settled by an opposed test. */

interface Opposed<O extends Shape> {
  icon: string;
  cost: Cost;
  gist: Text;
  options: O;
  /** It is the round's attack. */
  attack?: boolean;
  /** It is done to whomever the actor is grappling with, who need not be targeted. */
  inGrapple?: boolean;
  /** Losing by this many degrees goes badly for the actor. */
  backfire?: { lead: number; run(scope: Scope): Rule };
  /** It is said to follow a move, which takes a Half Action unless one has been made already. */
  followsMove?(options: Data<O>): boolean;
  sides(options: Data<O>): { stat: string; against: string; terms?: Term[] };
  /** The scope's subject is the foe. */
  win(scope: Scope, lead: number): Rule;
}

const isWon = ({ verdict }: Contest): boolean => verdict === "won";

function opposed<O extends Shape>(deed: Opposed<O>): Action {
  type Given = DeedCall<Data<O & typeof MODIFIER>>;
  const { cost, attack = false, backfire } = deed;
  const backfires = ({ verdict, lead }: Contest): boolean => verdict === "lost" && lead >= (backfire?.lead ?? Infinity);
  const foeOf = (call: Given): string =>
    deed.inGrapple ? (gripOf(call.actor)?.other ?? refuse("dh.grapple.none")) : soleFoe(call);

  const moveOf = ({ actor, view, options }: Given): Cost | undefined =>
    deed.followsMove?.(options) && !hasMoved(actor, view) ? "halfAction" : undefined;

  function struggleOf({ options }: Given): Struggle {
    const { stat, against, terms = [] } = deed.sides(options);
    const given = { label: label("modifier"), value: options.modifier };
    return { trial: { stat, terms: [...terms, given], tags: [] }, against };
  }

  /** Who wins rests on the foe's figures, so against a stranger only the actor's own test is given. */
  function oddsFor(call: Given): Odds {
    const { actor, view } = call;
    const [sides, foe] = [struggleOf(call), foeOf(call)];
    const passes = chanceOf(targetOf(actor, sides.trial).value);
    if (!view.observed(foe)) return { passes };
    const chance = (holds: (contest: Contest) => boolean): number => chanceThat(holds, sides, actor, view.actor(foe));
    return { passes, success: chance(isWon), ...(backfire && { backfires: chance(backfires) }) };
  }

  return action<CharacterData>()({
    icon: deed.icon,
    options: { ...deed.options, ...MODIFIER },
    plan: (call) => ({
      ...struggleOf(call),
      foe: foeOf(call),
      move: moveOf(call),
      round: roundOf(call.view.clock, call.actor.uuid),
    }),
    check(call) {
      checkFree(call.actor, ...(deed.inGrapple ? [] : ["grappled"]));
      if (!deed.inGrapple) checkReach(call, foeOf(call));
    },
    odds: (_plan, _tables, call) => oddsFor(call),
    prompt(call) {
      const rolling = { trial: struggleOf(call).trial, odds: oddsFor(call), cost, gist: deed.gist, attack };
      return rollPrompt(call, { ...rolling, after: moveOf(call) }, Object.keys(deed.options));
    },
    *run({ foe, round, move, ...sides }, own) {
      const scope = { ...own, subject: foe };
      if (move) yield* spendTurn(own.caster, round, move, [MOVED]);
      yield* spendTurn(own.caster, round, cost, attack ? ["attack"] : []);
      const contest = yield* struggle(sides, scope, { backfires: backfire !== undefined });
      if (isWon(contest)) yield* deed.win(scope, contest.lead);
      else if (backfire && backfires(contest)) yield* backfire.run(own);
    },
  });
}

const BLADEWORK = { stat: "weaponSkill", against: "weaponSkill" };
const BRAWN = { stat: "strength", against: "strength" };

export const feint = opposed({
  icon: "fencer",
  cost: "halfAction",
  gist: t("dh.deed.feint"),
  options: {},
  sides: () => BLADEWORK,
  *win(scope) {
    const own = { ...scope, subject: scope.caster };
    const duration = yield* durationOf({ lasts: "casterTurnEnd", duration: "" }, own);
    yield* beginEffect(own, t("change.effect", { what: [label("unavoidable")], duration: duration.text }), (view) => ({
      ...duration.timing(view.clock),
      modifiers: [{ stat: "unavoidable", value: 1, mode: "add" }],
      uses: 1,
      dismissible: true,
      data: { against: scope.subject },
    }));
  },
});

export const manoeuvre = opposed({
  icon: "push",
  cost: "halfAction",
  gist: t("dh.deed.manoeuvre"),
  options: {},
  sides: () => BLADEWORK,
  win: ({ subject }) => about(subject, say(t("dh.deed.shifted"))),
});

function* floor(scope: Scope): Rule {
  if (!(yield* read("prone", scope.subject, ({ statuses }) => statuses.includes("prone"))))
    yield* afflict("prone", scope, true);
}

/** The subject is prone until it stands up. */
export const knockDownVerb = verb({ fields: {}, run: (_, scope) => floor(scope) });

/** Unarmed damage to the body, which cannot be avoided. */
function* pummel(scope: Scope, changes: Partial<Weapon> = {}): Rule {
  const hit = { ...(yield* read("hands", scope.caster, (actor: Character) => bareArm(actor).system)), ...changes };
  yield* receive({ hit, count: 1, certain: 1, location: "body", melee: true }, scope);
}

const DECISIVE_LEAD = 2;

function* topple(scope: Scope, lead: number): Rule {
  yield* enact([{ do: "knockDown" }], scope);
  if (lead < DECISIVE_LEAD) return;
  // The fall gives its own Fatigue, in place of that of an unarmed blow.
  yield* pummel(scope, { unarmed: false, onHit: [{ do: "counter", counter: "fatigue", amount: "1" }] });
}

export const knockDown = opposed({
  icon: "foot-trip",
  cost: "halfAction",
  gist: t("dh.deed.knockDown"),
  options: { movedFirst: field.flag() },
  attack: true,
  backfire: { lead: DECISIVE_LEAD, run: floor },
  followsMove: ({ movedFirst }) => movedFirst,
  sides: ({ movedFirst }) => ({ ...BRAWN, terms: [{ label: label("movedFirst"), value: movedFirst ? 10 : 0 }] }),
  win: (scope, lead) => about(scope.subject, topple(scope, lead)),
});

/** Whoever controls a grapple does damage, and the other takes control. */
export const wrestle = opposed({
  icon: "muscle-up",
  cost: "fullAction",
  gist: t("dh.grapple.wrestle"),
  options: {},
  inGrapple: true,
  sides: () => BRAWN,
  *win(scope) {
    const grip = yield* read("grip", scope.caster, gripOf);
    if (grip) yield* about(scope.subject, grip.holds ? pummel(scope) : takeControl(grip.id, scope));
  },
});

export const escape = opposed({
  icon: "breaking-chain",
  cost: "fullAction",
  gist: t("dh.grapple.escape"),
  options: { escapeBy: field.choice("contortionist", "strength") },
  inGrapple: true,
  sides: ({ escapeBy }) => ({ stat: escapeBy, against: "strength" }),
  win: (scope) => breakGrip({ ...scope, subject: scope.caster }),
});
