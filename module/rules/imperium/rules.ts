import { coreActions } from "../core/actions/index.ts";
import type { Rules } from "../core/ruleset.ts";
import { adjustField } from "../core/verbs/harm.ts";
import { coreVerbs } from "../core/verbs/index.ts";
import { CORE_VARIABLES } from "../core/scope.ts";
import { bonus, CHARACTERISTICS, has, variablesOf, type System } from "./character.ts";
import { test, testAction } from "./d100.ts";
import { adjust, damage } from "./harm.ts";
import { adapt, admit } from "./items.ts";
import { learn } from "./learning.ts";
import { manifest } from "./manifest.ts";
import { nullify } from "./nullify.ts";
import { beginRitual, interruptRitual, joinRitual } from "./ritual.ts";
import { imperium } from "./ruleset.ts";
import { sheet, vitals } from "./sheet.ts";
import { schedule } from "./spans.ts";
import { trigger } from "./trigger.ts";
import { chaosAttribute, WARP_TABLES } from "./warp.ts";
import { stress } from "./wyrd.ts";

export const rules: Rules<System> = {
  actions: {
    ...coreActions,
    test: testAction,
    manifest,
    learn,
    nullify,
    stress,
    beginRitual,
    joinRitual,
    interruptRitual,
  },
  verbs: { ...coreVerbs, chaosAttribute },
  terms: {
    stats: [...CHARACTERISTICS, "armour", "allTests", "psychicTests", "nullifying", "againstEntities"],
    tests: CHARACTERISTICS,
    counters: ["wounds", "lostWillpower", "insanity", "experience"],
    statuses: Object.keys(imperium.statuses),
    traits: ["psyker"],
    tables: WARP_TABLES,
    damageTypes: [],
    disciplines: ["astrotelepathy", "biomancy", "pyromancy", "telekinesis", "telepathy"],
  },
  variableNames: [...Object.keys(CORE_VARIABLES), ...CHARACTERISTICS, "wb", "insanity"],
  tables: { warpEntities: { peril: true }, chaosAttributes: { each: [{ do: "chaosAttribute" }] } },
  variables: variablesOf,
  traits: (actor) => (has(actor, "psyker", "shaman", "sorcerer", "wyrd") ? ["psyker"] : []),
  initiative: (actor) => `1d10 + ${bonus(actor, "agility")}`,
  test,
  damage,
  heal: (amount, scope) => adjustField("wounds", amount, scope),
  adjust,
  schedule,
  trigger,
  admit,
  adapt,
  vitals,
  sheet,
};
