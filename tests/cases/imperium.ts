const DISCIPLINES = ["telepathy", "biomancy", "pyromancy", "telekinesis", "astrotelepathy"];
const quietly = { dialog: false };

const ability = (kind, discipline = DISCIPLINES[0]) => ({
  type: "imperiumAbility",
  system: { ability: kind, discipline },
});

const power = (system) => ({
  type: "imperiumPower",
  system: { identifier: "case", discipline: DISCIPLINES[0], ...system },
});

async function character(tools, willpower, items, system = {}) {
  const actor = await tools.actor("imperiumCharacter", { characteristics: { willpower }, ...system }, { items });
  return { actor, item: actor.items.find(({ type }) => type === "imperiumPower") };
}

/** Builds the casters, plays any ritual up to its test, and gives the power with the options to cast it by. */
async function prepare(given, tools) {
  const { method, difficulty, ritualMinutes, concentrate, nullifyMargins } = given;
  const wyrd = method === "wyrd";
  const abilities = method === "sorcery" ? [ability("psyker"), ability("sorcerer")] : [ability(method)];
  const known = (partly) =>
    power({ difficulty, wyrd, learning: partly ? "partlyLearnt" : wyrd ? "unlearnt" : "learnt" });
  const attributes = Array.from({ length: given.chaosAttributes }, () => ({ type: "imperiumAttribute", system: {} }));
  const { actor, item } = await character(tools, given.willpower, [
    ...abilities,
    known(given.partlyLearnt),
    ...attributes,
  ]);

  if (ritualMinutes || given.helpers.length) {
    await tools.act(() => actor.perform("beginRitual", { item: item.id, method, ...quietly }));
    for (const willpower of given.helpers) {
      const helper = await character(tools, willpower, [...abilities, known(false)]);
      await tools.act(() => helper.actor.perform("joinRitual", { leader: actor.uuid, ...quietly }));
    }
    await game.time.advance(ritualMinutes * 60);
  }
  return { item, options: { method, concentrate, nullifyMargins } };
}

export default {
  async manifest(given, tools) {
    const { item, options } = await prepare(given, tools);
    const { outcome } = await tools.act(() => item.manifest({ ...options, ...quietly }));
    const spawned = outcome.warp === "chaos-attribute" && outcome.chaosAttributes[0].spawn;
    return { ...outcome, warp: spawned ? "chaos-spawn" : outcome.warp };
  },

  async odds(given, tools) {
    const { item, options } = await prepare(given, tools);
    return item.odds(options);
  },

  async learn({ willpower, psykerTraining, difficulty }, tools) {
    const unknown = power(difficulty === "variable" ? { variableDifficulty: true } : { difficulty });
    const items = [ability("psyker"), ...(psykerTraining ? [ability("psykerTraining")] : []), unknown];
    const experience = 100_000;
    const { actor, item } = await character(tools, willpower, items, { experience });
    const card = await tools.act(() => actor.perform("learn", { item: item.id, way: "byStudy", ...quietly }));
    return {
      target: card.outcome.target,
      cost: experience - actor.system.experience,
      learnt: item.system.learning === "learnt",
    };
  },

  /** Takes starting powers, one from each discipline in turn, until one is refused. */
  async startingPowers({ willpower, disciplines }, tools) {
    const held = Array.from({ length: disciplines }, (_, index) => DISCIPLINES[index] ?? `discipline ${index}`);
    const candidates = Array.from({ length: disciplines + Math.ceil(willpower / 10) }, (_, index) =>
      power({ identifier: `case-${index}`, discipline: held[index % disciplines] }),
    );
    const { actor } = await character(tools, willpower, [...held.map((one) => ability("psyker", one)), ...candidates]);
    let powers = 0;
    for (const { system } of candidates) {
      const item = actor.items.find((own) => own.system.identifier === system.identifier).id;
      if (await tools.refused(() => actor.perform("learn", { item, way: "asStartingPower", ...quietly }))) break;
      powers++;
    }
    return { powers };
  },
};
