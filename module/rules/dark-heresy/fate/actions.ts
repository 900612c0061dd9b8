import { action } from "../../core/action.ts";
import { combatOf } from "../../core/clock.ts";
import { forEachMember, partyOf } from "../../core/party.ts";
import { refuse } from "../../core/refusal.ts";
import { read, say, type Rule } from "../../core/rule.ts";
import { enact, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { adjustField } from "../../core/verbs/harm.ts";
import { choiceOf, type Character, type CharacterData } from "../shapes.ts";
import { statOf } from "../statistics.ts";
import { burnFate } from "./burn.ts";
import { spendFate } from "./spend.ts";

interface Use {
  /** Whether the point would buy anything. */
  helps(actor: Character): boolean;
  steps: Consequence[];
}

const isReady = (actor: Character): boolean => statOf(actor, "bestInitiative") > 0;

export const initiativeDie = (actor: Character): string => (isReady(actor) ? "10" : "1d10");

/** The uses that need no test, most pressing first. */
const USES = {
  endStun: { helps: ({ statuses }) => statuses.includes("stunned"), steps: [{ do: "end", statuses: ["stunned"] }] },
  healWounds: {
    helps: ({ system: { wounds, critical } }) => wounds.value < wounds.max || critical > 0,
    steps: [{ do: "heal", amount: "1d5" }],
  },
  shedFatigue: {
    helps: ({ system }) => system.fatigue > 0,
    steps: [{ do: "counter", counter: "fatigue", amount: "-1d5" }],
  },
  seizeInitiative: {
    helps: (actor) => !isReady(actor),
    steps: [{ do: "effect", lasts: "subjectTurnEnd", modifiers: [{ stat: "bestInitiative", value: "1" }] }],
  },
} satisfies Record<string, Use>;

const NAMES = Object.keys(USES) as (keyof typeof USES)[];

const spend = action<CharacterData>()({
  options: { fateUse: choiceOf(USES) },
  icon: "clover",
  advise: ({ actor }) => ({ fateUse: NAMES.find((name) => USES[name].helps(actor)) ?? "healWounds" }),
  plan: ({ actor, options }) =>
    actor.system.fate.value ? options.fateUse : refuse("dh.fate.noneLeft", { name: actor.name }),
  check({ actor, options: { fateUse }, view }) {
    if (actor.statuses.includes("dead")) refuse("dh.refusal.unable", { status: label("dead") });
    if (!USES[fateUse].helps(actor)) refuse(`dh.fate.needless.${fateUse}`, { name: actor.name });
    if (fateUse === "seizeInitiative" && combatOf(view.clock, actor.uuid)) refuse("dh.fate.fightBegun");
  },
  prompt: ({ actor, options }) => ({
    fields: [],
    chart: {
      option: "fateUse",
      rows: NAMES.map((value) => ({ value, label: label(value), odds: {}, selected: value === options.fateUse })),
    },
    terms: [],
    figures: [{ label: label("fate"), value: actor.system.fate.value }],
    warnings: options.fateUse === "seizeInitiative" ? [t("dh.fate.beforeRolling")] : [],
    confirm: label("spendFate"),
  }),
  *run(use, scope) {
    const origin = { ...scope.origin, name: label(use) };
    if (yield* spendFate(scope)) yield* enact(USES[use].steps, { ...scope, origin });
  },
});

function* refresh(scope: Scope): Rule {
  const spent = yield* read("spent", scope.subject, ({ uuid, system }: Character, view) => {
    return view.maximum(uuid, "fate") - system.fate.value;
  });
  yield* spent > 0 ? adjustField("fate", spent, scope) : say(t("dh.fate.full"));
}

const refreshFate = action<CharacterData>()({
  options: {},
  gm: true,
  icon: "clover",
  plan: partyOf,
  run: (members, scope) => forEachMember(members, scope, refresh),
});

export const fateActions = { spendFate: spend, burnFate, refreshFate };
