import { coreActions } from "../core/actions/index.ts";
import type { Rules } from "../core/ruleset.ts";
import { CORE_VARIABLES } from "../core/scope.ts";
import { coreVerbs } from "../core/verbs/index.ts";
import { awaitsElimination, damage, heal, settleElimination, slay } from "../wargame/casualties.ts";
import { catchUp, turnActions, turnRules } from "../wargame/sequence.ts";
import { manifest } from "./manifest.ts";
import { admit, awaitsPrimaris, settlePrimaris } from "./primaris.ts";
import { blackReach, type Unit } from "./ruleset.ts";
import { sheet, vitals } from "./sheet.ts";
import { condition, sequence, statusIsStale, suppress } from "./suppression.ts";
import { nerveTest, psychicAttack, TILE_VALUES, tileValue } from "./tile.ts";

const statuses = Object.keys(blackReach.statuses);

export const rules: Rules<Unit> = {
  ...turnRules(sequence),
  actions: { ...coreActions, manifest, ...turnActions(sequence), condition },
  verbs: { ...coreVerbs, psychicAttack, slay },
  terms: {
    stats: [...TILE_VALUES, "costReduction", "psychicTest", "nerve"],
    tests: ["nerve"],
    counters: ["suppressed"],
    statuses,
    traits: ["psyker", ...statuses],
    tables: ["perils"],
    damageTypes: [],
  },
  tables: { perils: { peril: true } },
  variableNames: [...Object.keys(CORE_VARIABLES), ...TILE_VALUES, "level", "suppressed", "wounds"],
  variables: (actor) => ({
    ...Object.fromEntries(TILE_VALUES.map((stat) => [stat, tileValue(actor, stat)])),
    level: actor.system.psykerLevel,
    suppressed: actor.system.suppressed.value,
    wounds: actor.system.wounds.value,
  }),
  traits: ({ system }) => (system.psykerLevel ? ["psyker"] : []),
  initiative: () => "1d6",
  test: nerveTest,
  damage,
  heal,
  adjust: (_, amount, scope) => suppress(amount, scope),
  trigger: {
    due: (actor) => statusIsStale(actor.system) || awaitsPrimaris(actor) || awaitsElimination(actor),
    *run(scope) {
      yield* catchUp(sequence, scope);
      yield* settlePrimaris(scope);
      yield* settleElimination(scope);
    },
  },
  admit,
  vitals,
  sheet,
};
