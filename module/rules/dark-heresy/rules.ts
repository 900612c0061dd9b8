import { coreActions } from "../core/actions/index.ts";
import type { Rules } from "../core/ruleset.ts";
import { CORE_VARIABLES } from "../core/scope.ts";
import { coreVerbs } from "../core/verbs/index.ts";
import { careerActions } from "./career/actions.ts";
import { checkOneBackground } from "./career/background.ts";
import { reload, unjam } from "./combat/ammunition.ts";
import { attack, innateAttack } from "./combat/attack.ts";
import { discharge } from "./combat/discharge.ts";
import { conjure, shoot } from "./combat/verbs.ts";
import { adjust, gainAction } from "./counters.ts";
import { leaveCover, takeCover } from "./harm/cover.ts";
import { fateActions, initiativeDie } from "./fate/actions.ts";
import { conditions } from "./harm/conditions.ts";
import { criticalTables, injuryVerbs } from "./harm/index.ts";
import { damage, heal } from "./harm/injury.ts";
import { putOutFire } from "./harm/ongoing.ts";
import { manoeuvreActions, manoeuvreVerbs } from "./manoeuvres/index.ts";
import { resistDisorder } from "./mind/disorders.ts";
import { frighten, frightenAction } from "./mind/fear.ts";
import { mindTables } from "./mind/tables.ts";
import { PARTY_BUTTONS } from "./party.ts";
import { manifest } from "./powers/manifest.ts";
import { upkeepAction } from "./powers/upkeep.ts";
import { firstAid, staunch, treatInjury } from "./recovery/treatments.ts";
import { rest } from "./recovery/rest.ts";
import { holdBreath, suffocate } from "./recovery/suffocation.ts";
import { initiativeBonus, tiebreak } from "./round.ts";
import { schedule } from "./schedule.ts";
import type { CharacterData } from "./shapes.ts";
import { VITALS } from "./sheet/header.ts";
import { sheetOf } from "./sheet/sheet.ts";
import { traitsOf, VARIABLE_NAMES, variablesOf } from "./statistics.ts";
import { terms } from "./terms.ts";
import { useAction } from "./traits/abilities.ts";
import { grant, revoke } from "./traits/grant.ts";
import { sense, shielded } from "./traits/resistance.ts";
import { callOff, damageStep } from "./traits/verbs.ts";
import { skillAction, testAction } from "./trials/actions.ts";
import { demandedTest } from "./trials/demanded.ts";
import { opposed } from "./trials/opposed.ts";
import { partyTest } from "./trials/party-test.ts";
import { trigger } from "./trigger.ts";
import { describe } from "./verbs/describe.ts";
import { fall, jam, ruin } from "./verbs/hazards.ts";
import { area, drop, mirror } from "./verbs/power.ts";
import { swap } from "./verbs/swap.ts";
import { askAmount, skillRank } from "./verbs/variables.ts";

export const rules: Rules<CharacterData> = {
  actions: {
    ...coreActions,
    ...careerActions,
    manifest,
    upkeep: upkeepAction,
    test: testAction,
    skill: skillAction,
    partyTest,
    rest,
    firstAid,
    staunch,
    treatInjury,
    holdBreath,
    frighten: frightenAction,
    attack,
    innateAttack,
    reload,
    unjam,
    gain: gainAction,
    resistDisorder,
    ...fateActions,
    putOutFire,
    use: useAction,
    takeCover,
    leaveCover,
    ...manoeuvreActions,
  },
  verbs: {
    ...coreVerbs,
    area,
    mirror,
    swap,
    drop,
    shoot,
    discharge,
    conjure,
    fall,
    suffocate,
    opposed,
    frighten,
    jam,
    ruin,
    askAmount,
    skillRank,
    describe,
    ...injuryVerbs,
    ...manoeuvreVerbs,
    grant,
    revoke,
    callOff,
    sense,
    damage: damageStep,
  },
  terms,
  tables: {
    perils: { each: [{ do: "counter", counter: "corruption", amount: "1" }], peril: true },
    ...criticalTables,
    ...mindTables,
  },
  variableNames: [...Object.keys(CORE_VARIABLES), ...VARIABLE_NAMES],
  variables: variablesOf,
  traits: traitsOf,
  initiative: (actor) => `${initiativeDie(actor)} + ${initiativeBonus(actor)}`,
  tiebreak,
  test: demandedTest,
  shielded,
  damage,
  heal,
  adjust,
  schedule,
  trigger,
  conditions,
  skillType: "dhSkill",
  repeatable: ["dhTalent", "dhTrait", "dhWeapon", "dhArmour", "dhGear"],
  admit: checkOneBackground,
  partyButtons: PARTY_BUTTONS,
  vitals: () => VITALS,
  sheet: sheetOf,
};
