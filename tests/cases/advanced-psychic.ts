import { levelOf } from "../../module/rules/advanced-psychic/levels.ts";
import { phaseAttempt } from "../../module/rules/advanced-psychic/turn.ts";
import { blankEffect } from "../../module/rules/core/effects.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";

const [UNIT, POWER] = ["advancedPsychicUnit", "advancedPsychicPower"];

/** The first phase of the first turn outside combat. */
const NOW = { period: "open:0", phase: 0 };

const made = (count, attempt) =>
  Array.from({ length: Number(count) }, () => ({ id: foundry.utils.randomID(), period: NOW.period, ...attempt }));

function psyker({ level = 1, leadership = 7, points }, more = {}) {
  const max = levelOf({ psykerLevel: level }).points;
  return { psykerLevel: level, profile: { leadership }, psychicPoints: { value: points ?? max, max }, ...more };
}

export default {
  /** Read off the sheet. */
  async level({ level }, tools) {
    const actor = await tools.actor(UNIT, { psykerLevel: level });
    await game.system.api.catchUp();
    const { rules, world } = await actor.game();
    const layOut = new WorldView(world);
    const [turn, major, minor] = rules
      .sheet(layOut.actor(actor.uuid), layOut, {})
      .tabs[0].panels.map(({ note }) => note.args);
    return {
      ...{ majorKnown: major.limit, minorKnown: minor.limit, points: actor.system.psychicPoints.value },
      ...{ majorPerTurn: turn.majorPower, minorPerTurn: turn.minorPower, nullifyPerTurn: turn.nullify },
    };
  },

  async odds(given, tools) {
    const items = [{ type: POWER, system: { needsTest: given.needsTest ?? true } }];
    const actor = await tools.actor(UNIT, psyker(given), { items });
    return actor.items.contents[0].odds();
  },

  async manifest(given, tools) {
    const grade = `${given.grade}Power`;
    const attempts = [...made(given.usedThisTurn, { kind: grade }), ...made(given.usedThisPhase, phaseAttempt(NOW))];
    const items = [{ type: POWER, system: { grade, pointCost: given.cost, needsTest: given.needsTest } }];
    const actor = await tools.actor(UNIT, psyker(given, { attempts }), { items });
    const card = await tools.act(() => actor.items.contents[0].manifest({ dialog: false }));
    return { ...card.outcome, points: actor.system.psychicPoints.value };
  },

  /** Against a power in play, so that no casting dice come first. */
  async nullify(given, tools) {
    const { casterLevel: level, cost, needsTest } = given;
    const data = { level, cost, needsTest, staysFor: "remainsInPlay", period: NOW.period };
    const effect = blankEffect({ id: foundry.utils.randomID(), name: "Power", img: "", caster: "", root: true, data });
    const side = (disposition) => ({ prototypeToken: { disposition } });
    const caster = await tools.actor(UNIT, psyker({ level }, { effects: [effect] }), side(-1));
    const attempts = made(given.usedThisTurn, { kind: "nullify" });
    const actor = await tools.actor(UNIT, psyker(given, { attempts }), side(1));
    await game.system.api.catchUp();
    const card = await tools.act(() => actor.perform("nullify", { caster: caster.uuid, effect: effect.id }));
    return card.outcome.nullifiers[0];
  },
};
