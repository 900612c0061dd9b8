import { expect, test } from "vitest";
import { inEnglish } from "../../../scripts/lang.ts";
import { battle as advancedPsychic } from "../advanced-psychic/support.ts";
import { battle as blackReach } from "../black-reach/support.ts";
import { battle as gemini, full } from "../gemini/support.ts";
import { learnt, setUp } from "../imperium/support.ts";

const listed = ({ caught }) => caught.map(({ name, ally }) => (ally ? `${name}, ally` : name));
const said = ({ doubts }) => doubts.map((doubt) => inEnglish(doubt));

function riskOf(table, actor, item) {
  const rows = table.sheet(actor).tabs.flatMap(({ panels }) => panels.flatMap(({ rows = [] }) => rows));
  const { label, chance } = rows.find((row) => row.item === item).risk;
  return [inEnglish(label), Number(chance.toFixed(4))];
}

async function imperium(...powers) {
  const { table, psyker } = await setUp();
  psyker("A", { items: powers.map(learnt), stats: { ballisticSkill: 40, weaponSkill: 30 }, player: true });
  table.add("Friend", {}, { at: [0, 1] });
  table.add("Foe", {}, { at: [1, 0], side: -1 });
  return table;
}

test("every ruleset's rows give its own risk", async () => {
  // A double 1 or a double 6.
  expect(riskOf(await advancedPsychic(["scan"]), "Ada", "scan")).toEqual(["Perils", 0.0556]);
  expect(riskOf(await gemini(["smite"]), "Seer", "smite")).toEqual(["Perils", 0.0556]);
  const reach = await blackReach(["ill-omen"], { suppressed: { value: 3 } });
  const { perils } = await reach.odds("Ada", "ill-omen");
  expect(perils).toBeGreaterThan(0);
  expect(riskOf(reach, "Ada", "ill-omen")).toEqual(["Perils", Number(perils.toFixed(4))]);
  // Against 50, every failure overloads, and 11, 22, 33 and 44 are noticed though they pass.
  expect(riskOf(await imperium(), "A", "spell")).toEqual(["Overload or the warp’s attention", 0.54]);
});

test("Imperium: a bolt and an unwilling touch count their rolls to hit", async () => {
  const table = await imperium("cinder-bolt", "wither");
  const share = async (item, targets) => {
    const { success, lands } = await table.odds("A", item, { targets });
    return lands && Number((lands / success).toFixed(6));
  };
  expect(await share("cinder-bolt", ["Foe"])).toBe(0.5);
  expect(await share("wither", ["Foe"])).toBe(0.3);
  expect(await share("wither", ["Friend"])).toBeUndefined();
});

test("Imperium: says who is caught, and doubts none, too many or a healed foe", async () => {
  const table = await imperium("ring-of-ash", "knit-flesh");
  const healing = (targets) => said(table.forecast("A", "knit-flesh", { targets }));
  expect(listed(table.forecast("A", "ring-of-ash"))).toEqual(["Foe", "Friend, ally"]);
  expect(healing([])).toEqual(["Knit Flesh needs a target. Target a token first."]);
  expect(healing(["Friend", "A"])).toEqual(["Knit Flesh takes one target."]);
  expect(healing(["Foe"])).toEqual(["Knit Flesh would help Foe, who is not on your side."]);
  expect(healing(["Friend"])).toEqual([]);
});

test("the wargames count their rolls to hit", async () => {
  // Leadership 9 passes 30 times in 36, and Ballistic Skill 3 hits on half.
  const table = await advancedPsychic(["lightning-arc", "hellfire", "assail"]);
  const lands = async (item) => (await table.odds("Ada", item, { targets: ["Mob"] })).lands;
  expect(await lands("lightning-arc")).toBeCloseTo((30 / 36) * (1 / 2), 12);
  expect(await lands("hellfire")).toBeCloseTo((30 / 36) * ((1 / 2 + 3 / 4 + 7 / 8) / 3), 12);
  expect(await lands("assail")).toBeUndefined();
  const { success, lands: bolts } = await (await gemini(["force-bolt"])).odds("Seer", "force-bolt");
  expect(bolts).toBeCloseTo(success * (3 / 4), 12);
});

test("the wargames say who is caught", async () => {
  const storm = await advancedPsychic(["storm-of-wrath"]);
  expect(listed(storm.forecast("Ada", "storm-of-wrath"))).toEqual(["Ada, ally", "Squad, ally", "Mob"]);
  const grip = await blackReach(["crushing-grip"]);
  expect(listed(grip.forecast("Ada", "crushing-grip", { targets: ["Mob"] }))).toEqual(["Mob"]);
});

test("Gemini: a blast catches a friend, a unit is caught whole, and healing a foe is doubted", async () => {
  const table = await gemini(["smite", "cause-fear", "cure-injury"], {}, { unitName: "Mob" });
  table.add("Guard", { wounds: full(1) }, { at: [9, 0] });
  table.add("Second", { unitName: "Mob" }, { at: [15, 0], side: -1 });
  const at = (item) => table.forecast("Seer", item, { targets: ["Foe"] });
  expect(listed(at("smite"))).toEqual(["Foe", "Guard, ally"]);
  expect(listed(at("cause-fear"))).toEqual(["Foe", "Second"]);
  expect(said(at("cure-injury"))).toEqual(["Cure Injury would help Foe, who is not on your side."]);
});
