import { action, type Action } from "../../core/action.ts";
import { roundOf } from "../../core/clock.ts";
import type { Effect } from "../../core/effects.ts";
import { endEffects } from "../../core/lasting.ts";
import { refuse } from "../../core/refusal.ts";
import { change, read, say, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import { field, type Data, type Shape } from "../../core/shape.ts";
import { t, type Text } from "../../core/text.ts";
import { AIM } from "../combat/attack-options.ts";
import { movementOf } from "../movement.ts";
import { MOVED, spendTurn, turnWarnings, type Cost } from "../round.ts";
import type { Character, CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";
import { checkFree, figuresOf } from "./deed.ts";
import { breakGrip, gripOf } from "./grapple.ts";

/** The actions that need no roll and no foe. */

interface Footwork<O extends Shape> {
  icon: string;
  options: O;
  /** Conditions that rule it out. */
  hindrances: string[];
  /** It takes the character somewhere. */
  moves?: boolean;
  cost(options: Data<O>, actor: Character): Cost;
  /** What it does, for the dialog and the card. It refuses if there is nothing to do. */
  gist(actor: Character, options: Data<O>): Text;
  run?(scope: Scope, options: Data<O>): Rule;
}

const footwork = <O extends Shape>(deed: Footwork<O>): Action =>
  action<CharacterData>()({
    icon: deed.icon,
    options: deed.options,
    plan: ({ actor, options, view }) => ({
      options,
      cost: deed.cost(options, actor),
      gist: deed.gist(actor, options),
      round: roundOf(view.clock, actor.uuid),
    }),
    check: ({ actor }) => checkFree(actor, ...deed.hindrances),
    prompt: ({ actor, options, view }) => ({
      fields: Object.keys(deed.options),
      terms: [],
      figures: figuresOf(deed.cost(options, actor), deed.gist(actor, options)),
      warnings: turnWarnings(actor, view, deed.cost(options, actor)),
      confirm: t("dh.deed.confirm"),
    }),
    *run({ options, cost, gist, round }, scope) {
      yield* say(gist);
      yield* spendTurn(scope.caster, round, cost, deed.moves ? [MOVED] : []);
      yield* deed.run?.(scope, options) ?? [];
    },
  });

const AIM_BY_COST = { halfAction: AIM.halfAim, fullAction: AIM.fullAim };
const halfOrFull = { spending: field.choice("halfAction", "fullAction") };

export const aim = footwork({
  icon: "crosshair",
  options: halfOrFull,
  hindrances: ["grappled"],
  cost: ({ spending }) => spending,
  gist: (_, { spending }) => t("dh.deed.aim", { bonus: AIM_BY_COST[spending] }),
  run(scope, { spending }) {
    const modifiers = [{ stat: "aimed", value: String(AIM_BY_COST[spending]) }];
    const earlier = { do: "end", origins: [scope.origin.identifier] };
    return enact([earlier, { do: "effect", lasts: "subjectTurnEnd", uses: "1", dismissible: true, modifiers }], scope);
  },
});

export const defensiveStance = footwork({
  icon: "shield",
  options: {},
  hindrances: ["grappled"],
  cost: () => "fullAction",
  gist: () => t("dh.deed.defensiveStance"),
  run(scope) {
    const modifiers = [
      { stat: "toBeStruck", value: "-20" },
      { stat: "noAttacks", value: "1" },
    ];
    return enact([{ do: "effect", lasts: "subjectTurnStart", dismissible: true, modifiers }], scope);
  },
});

export const move = footwork({
  icon: "walk",
  moves: true,
  options: halfOrFull,
  hindrances: ["grappled"],
  cost: ({ spending }) => spending,
  gist: (actor, { spending }) =>
    t("dh.deed.move", { metres: movementOf(actor, spending === "halfAction" ? "halfMove" : "fullMove") }),
});

export const run = footwork({
  icon: "run",
  moves: true,
  options: {},
  hindrances: ["grappled", "prone", "breathless"],
  cost: () => "fullAction",
  gist: (actor) => t("dh.deed.run", { metres: movementOf(actor, "runMove") }),
  run: (scope) => enact([{ do: "effect", lasts: "subjectTurnStart", statuses: ["running"] }], scope),
});

export const disengage = footwork({
  icon: "exit-door",
  moves: true,
  options: {},
  hindrances: ["grappled"],
  cost: () => "fullAction",
  gist: (actor) => t("dh.deed.disengage", { metres: movementOf(actor, "halfMove") }),
});

export const tacticalAdvance = footwork({
  icon: "barricade",
  moves: true,
  options: {},
  hindrances: ["grappled"],
  cost: () => "fullAction",
  gist: (actor) => t("dh.deed.tacticalAdvance", { metres: movementOf(actor, "fullMove") }),
});

export const letGo = footwork({
  icon: "breaking-chain",
  options: {},
  hindrances: [],
  cost: () => "freeAction",
  gist: (actor) => (gripOf(actor)?.holds ? t("dh.grapple.letGo") : refuse("dh.grapple.notHolding")),
  run: breakGrip,
});

const floors = ({ statuses, area }: Effect): boolean => !area && statuses.includes("prone");

const onlyFloors = (effect: Effect): boolean =>
  floors(effect) && effect.statuses.length === 1 && !effect.modifiers.length && !effect.repeat && !effect.atEnd.length;

export const stand = footwork({
  icon: "body-balance",
  options: {},
  hindrances: ["grappled"],
  cost: (_, actor) => (statOf(actor, "slowToStand") > 0 ? "fullAction" : "halfAction"),
  gist: ({ statuses }) => (statuses.includes("prone") ? t("dh.deed.stand") : refuse("dh.deed.notProne")),
  *run(scope) {
    yield* endEffects(scope, onlyFloors);
    // Whatever else came with the fall, such as an injury, stays.
    if (!(yield* read("floored", scope.subject, ({ system }) => system.effects.some(floors)))) return;
    yield* change(scope.subject, null, ({ system }) => {
      for (const effect of system.effects.filter(floors))
        effect.statuses = effect.statuses.filter((status) => status !== "prone");
    });
  },
});
