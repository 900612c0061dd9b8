import { drawAt, enactDraws } from "../../core/draws.ts";
import { read, say, table, type Rule } from "../../core/rule.ts";
import { CORE_VARIABLES, type Scope } from "../../core/scope.ts";
import type { Consequence } from "../../core/shape.ts";
import { t, type Text } from "../../core/text.ts";
import { LOCATIONS, type Location } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import type { Wound } from "./wound.ts";

/** What critical effects need to know of a wound. Damage with no type is Impact, and with no location is to the body. */
export type Injury = Partial<Pick<Wound, "type" | "location" | "natures" | "extraCritical">>;

const PARTS: Record<Location, string> = {
  head: "Head",
  body: "Body",
  rightArm: "Arm",
  leftArm: "Arm",
  rightLeg: "Leg",
  leftLeg: "Leg",
};

/** The role of the table that a wound reads, such as `criticalEnergyHead`. */
export function criticalRole({ type = "", location = "body" }: Injury): string {
  const name = type || "impact";
  return `critical${name.charAt(0).toUpperCase()}${name.slice(1)}${PARTS[location]}`;
}

const POTENT = ["psychic", "force", "holy"];

/** Whether harm gets past an immunity to critical effects, Blood Loss or stunning. */
export const isPotent = ({ psychic, variables }: Scope, natures: string[] = []): boolean =>
  psychic || variables.potent === 1 || natures.some((nature) => POTENT.includes(nature));

/** Where the wound that brought the running row landed. A row that was drawn by hand has no such place. */
export const locationHit = ({ variables }: Scope): Location | undefined => LOCATIONS[variables.hitLocation ?? -1];

/** A row's blast passes over those whom the blasts that it set off have killed, or a crowd's card would grow as its square. */
export function* fellMeanwhile({ variables, subject }: Scope): Rule<boolean> {
  return "chain" in variables && !(yield* read("standing", subject, ({ uuid }, view) => view.alive(uuid)));
}

const kills = ({ do: verb, statuses }: Consequence): boolean =>
  verb === "die" || (verb === "effect" && Array.isArray(statuses) && statuses.includes("dead"));

/** A row is the victim's own affair, whoever dealt the wound. It learns of the wound through its variables. */
function* rowScope(injury: Injury, fatal: boolean, scope: Scope): Rule<Scope> {
  // One row can set off the next. Each victim dies only once, so only other rows count against the limit on nesting.
  const chain = (scope.variables.chain ?? 0) + (fatal ? 0 : 1);
  const variables = {
    ...CORE_VARIABLES,
    ...(yield* read("victim", scope.subject, variablesOf)),
    hitLocation: LOCATIONS.indexOf(injury.location ?? "body"),
    potent: Number(isPotent(scope, injury.natures)),
    chain,
  };
  return { ...scope, variables, depth: chain, targets: [], point: undefined, running: null, offered: false };
}

/** Applies the row for the pool's total. A creature with an `immunity` heeds only a row that kills outright. */
export function* sufferCritical(total: number, immunity: Text | null, injury: Injury, scope: Scope): Rule {
  const draws = yield* drawAt(yield* table(criticalRole(injury)), total);
  const fatal = draws.some(({ row }) => row.consequences.some(kills));
  if (immunity && !fatal) return yield* say(t("dh.injury.unmarked", { name: immunity }));
  yield* enactDraws(draws, yield* rowScope(injury, fatal, scope));
}
