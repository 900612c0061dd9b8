import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { crowded, STORM } from "../crowd.ts";
import { gmAndPlayer, type Join } from "../lab.ts";
import { kB, times, type Row } from "../report.ts";
import { bytesToEach } from "../wire.ts";

const TARGETS = [5, 50];
const MOST_BYTES = 200_000;
const SLACK = 1.5;
const TEST = { do: "test", stat: "willpower", fail: [{ do: "damage", amount: "1d5", ignoresArmour: true }] };

/** The player draws the peril. */
async function draw(table: string): Promise<string> {
  return (await game.system.api.draw(`RollTable.${table}`, { actor: bench.psyker })).id;
}

/** The GM rolls each target's test with a click of its own, and then applies the card. */
async function rollEach({ id, targets }: { id: string; targets: number }): Promise<void> {
  const card = game.messages.get(id);
  const questions = card.questions.filter(({ actor }: Live) => actor !== bench.psyker.uuid);
  if (questions.length !== targets) throw new Error(`The card asked for ${questions.length} tests.`);
  for (const { key, choices } of questions) await card.answer(key, { choice: choices[0] });
  await card.apply({ resolveAll: true });
  if (card.state !== "done") throw new Error(`The card is still ${card.state}.`);
}

export const answers: Row = {
  id: "answers",
  measure: "Bytes to each client when 50 targets' tests are rolled one by one",
  target: "linear; under 200 kB",
  async run(lab) {
    const measured: { targets: number; bytes: number }[] = [];
    for (const targets of TARGETS) {
      const job = async (join: Join): Promise<number> => {
        const [gm, player] = await gmAndPlayer(join);
        return bytesToEach([gm, player], async () => {
          const id = await player.evaluate(draw, STORM);
          await gm.evaluate(rollEach, { id, targets });
        });
      };
      measured.push({ targets, bytes: await lab.play(crowded(darkHeresy, targets, [TEST]), job) });
    }
    const [few = NaN, many = NaN] = measured.map(({ bytes }) => bytes);
    return {
      figure: `${kB(many)}; ${times(many / few)} for 10× the targets`,
      met: many < MOST_BYTES && many / few <= 10 * SLACK,
      cases: measured.map(({ targets, bytes }) => ({
        Targets: targets,
        "In all": kB(bytes),
        Each: kB(bytes / targets),
      })),
    };
  },
};
