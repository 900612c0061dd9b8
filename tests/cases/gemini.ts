const full = (max) => ({ value: max, max });

const ability = (system) => ({ type: "geminiAbility", system: { aimedAt: "aimOptional", ...system } });
const hood = { type: "geminiWargear", system: { psychicHood: true } };

async function abilityOf({ leadership, psiPoints, wounded, cost, ...given }, tools) {
  const system = {
    profile: { leadership },
    psiPoints: full(psiPoints),
    wounds: { value: wounded ? 2 : 3, max: 3 },
    protectedPsyker: given.protected,
  };
  const psyker = await tools.actor("geminiUnit", system, { items: [ability({ psiCost: cost })] });
  return psyker.items.contents[0];
}

function questionFor(actor, lines) {
  for (const line of lines) {
    const found =
      line.kind === "section" ? questionFor(actor, line.lines) : line.question?.actor === actor.uuid && line;
    if (found) return found;
  }
  return undefined;
}

const answer = (card, actor, given) => card.answer(questionFor(actor, card.card.lines).key, given);

/** The caster passes its test without a roll, so the case's dice start at the reaction. */
async function castAt(tools, caster, power, defender, items) {
  const own = { ...caster, psiTests: "testsPassed" };
  const attacker = await tools.actor("geminiUnit", own, { items: [ability({ psiCost: null, ...power })], at: [1, 1] });
  const target = await tools.actor("geminiUnit", defender, { items, at: [3, 1], token: { disposition: -1 } });
  const card = await tools.act(() => attacker.items.contents[0].manifest({ dialog: false, targets: [target.uuid] }));
  return { card, attacker, target };
}

export default {
  async manifest(given, tools) {
    const item = await abilityOf(given, tools);
    const { outcome } = await tools.act(() => item.manifest({ dialog: false }));
    return { ...outcome, psiPointsAfterCost: outcome.psiPoints };
  },

  odds: async (given, tools) => (await abilityOf(given, tools)).odds(),

  async save({ leadership, attackerSpends, defenderSpends, hood: hooded }, tools) {
    const power = { psiTest: false, consequences: [{ do: "targets", then: [{ do: "psychicSave" }] }] };
    const [caster, defender] = [attackerSpends, defenderSpends].map((spent) => ({ psiPoints: full(spent + 1) }));
    const { card, attacker, target } = await castAt(
      tools,
      caster,
      power,
      { ...defender, profile: { leadership } },
      hooded ? [hood] : [],
    );
    await answer(card, attacker, { choice: "commit", amounts: { psiPoints: attackerSpends } });
    await answer(card, target, { choice: "commit", amounts: { psiPoints: defenderSpends } });
    await card.apply({ resolveAll: true });
    return card.outcome.saves[0];
  },

  async hood({ casterLeadership, wearerLeadership }, tools) {
    const [caster, wearer] = [casterLeadership, wearerLeadership].map((leadership) => ({ profile: { leadership } }));
    const { card, target } = await castAt(tools, caster, {}, wearer, [hood]);
    await answer(card, target, { choice: "hood" });
    return card.outcome;
  },
};
