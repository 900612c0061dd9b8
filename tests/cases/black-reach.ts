import { blankEffect } from "../../module/rules/core/effects.ts";

/** A limited power has one marker already in play, and `usesLeft` more. */
async function powerFor({ psykerLevel, suppressed, cost, costReduction, usesLeft }, tools) {
  const limited = usesLeft !== null;
  const marker = { id: foundry.utils.randomID(), name: "Marker", img: "", caster: "", origin: "power", root: true };
  const power = { identifier: "power", markerCost: cost, maximumUses: limited ? usesLeft + 1 : null };
  const actor = await tools.actor(
    "blackReachUnit",
    { psykerLevel, costReduction, suppressed: { value: suppressed }, effects: limited ? [blankEffect(marker)] : [] },
    { items: [{ type: "blackReachPower", system: power }] },
  );
  await game.system.api.catchUp();
  return actor.items.contents[0];
}

export default {
  odds: async (given, tools) => (await powerFor(given, tools)).odds(),

  async manifest(given, tools) {
    const power = await powerFor(given, tools);
    const { outcome } = await tools.act(() => power.manifest({ dialog: false }));
    return { ...outcome, suppressedBeforePeril: outcome.suppressed };
  },
};
