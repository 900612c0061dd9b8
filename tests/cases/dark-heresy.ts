const quietly = { dialog: false };
const UPKEEP_SECONDS = 50;

const power = (name, system) => ({ name, type: "dhPower", system });

const psyker = ({ psyRating, willpower }, items, tools) =>
  tools.actor("dhCharacter", { psyRating, characteristics: { willpower } }, { items });

/** Manifests these powers beyond doubt, and then loads the case's own dice again. */
async function manifestSurely(items, tools) {
  for (const item of items) {
    tools.script({ d10: [1] });
    await item.manifest({ dice: 1, modifier: 1000, ...quietly });
  }
  tools.script(tools.rolls);
}

async function prepare(given, tools) {
  const { discipline, threshold, overbleedStep, knownInDiscipline, sustaining } = given;
  const several = (count, name, system) =>
    Array.from({ length: count }, (_, index) => power(`${name} ${index}`, { threshold: 1, ...system }));
  const items = [
    power("The case", { discipline, threshold, overbleed: { step: overbleedStep } }),
    ...several(Math.max(0, knownInDiscipline - 1), "Known", { discipline }),
    ...several(sustaining, "Sustained", { sustainable: true }),
  ];
  const actor = await psyker(
    { ...given, psyRating: sustaining ? given.psyRating || 1 : given.psyRating },
    items,
    tools,
  );
  await manifestSurely(
    actor.items.filter(({ system }) => system.sustainable),
    tools,
  );
  if (actor.system.psyRating !== given.psyRating) await actor.update({ "system.psyRating": given.psyRating });
  return actor.items.getName("The case");
}

export default {
  async manifest(given, tools) {
    const item = await prepare(given, tools);
    return (await tools.act(() => item.manifest({ dice: given.dice, ...quietly }))).outcome;
  },

  async odds(given, tools) {
    const item = await prepare(given, tools);
    return item.odds({ dice: given.dice });
  },

  async upkeep(given, tools) {
    const items = given.thresholds.map((threshold, index) => power(`Power ${index}`, { threshold, sustainable: true }));
    const actor = await psyker(given, items, tools);
    await manifestSurely(
      items.map(({ name }) => actor.items.getName(name)),
      tools,
    );
    await game.time.advance(UPKEEP_SECONDS);
    await game.system.api.catchUp();
    return game.messages.contents.at(-1).outcome;
  },

  async stack({ base, modifiers }, tools) {
    const items = modifiers.map((value, index) => {
      const effect = { do: "effect", lasts: "untilEnded", modifiers: [{ stat: "toughness", value: String(value) }] };
      return power(`Power ${index}`, { threshold: 1, consequences: [effect] });
    });
    const actor = await tools.actor("dhCharacter", { psyRating: 1, characteristics: { toughness: base } }, { items });
    await manifestSurely(actor.items.contents, tools);
    const card = await tools.act(() => actor.perform("test", { stat: "toughness", ...quietly }));
    return { value: card.outcome.target };
  },
};
