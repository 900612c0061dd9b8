import type { Ruleset } from "../../module/rules/core/ruleset.ts";
import { crowded, STORM } from "../crowd.ts";
import { profile } from "../profile.ts";
import { growthAmong, ms, shares, times, worst, type Row } from "../report.ts";

const CROWD = 50;
/** Room for noise: a cost that grew with the square would be ten times the linear one. */
const SLACK = 1.5;

function harm({ statuses }: Ruleset): object[] {
  const status = Object.keys(statuses).find((name) => name !== "dead");
  return [
    { do: "damage", amount: "1d10", ignoresArmour: true, ignoresToughness: true },
    { do: "effect", statuses: [status], lasts: "minutes" },
  ];
}

/** From the draw, through the GM's one click, to the end of the sweep that follows. */
async function strike(table: string): Promise<Record<"time" | "caught" | "requests" | "most", number>> {
  const { api } = game.system;
  let time = 0;
  const requests = await bench.writesOf(async () => {
    time = await bench.time(async () => {
      const card = await api.draw(`RollTable.${table}`, { actor: bench.psyker });
      await card.apply({ resolveAll: true });
      await api.catchUp();
    });
    await bench.pause(100);
  });
  const toActors = requests.filter(([write]) => write?.documentName !== "ChatMessage");
  const touched = toActors
    .flat()
    .flatMap(({ documentName, parentUuid, data }) =>
      (parentUuid ? [parentUuid] : data.map(({ _id }) => _id)).map((actor) => `${documentName} ${actor}`),
    );
  const counts = [...Map.groupBy(touched, (key) => key).values()].map(({ length }) => length);
  const caught = game.scenes.active.tokens.filter(({ actor }) => actor.snapshot.receipts.length).length;
  return { time, caught, requests: toActors.length, most: Math.max(...counts) };
}

export const peril: Row = {
  id: "peril",
  measure: "A peril catching 50 and 500 tokens",
  target: "linear; at most one write for each actor and document type",
  async run(lab) {
    const measured = await lab.each((ruleset, size) =>
      lab.play(crowded(ruleset, CROWD * size, harm(ruleset)), async (join) => {
        const page = await join("Gamemaster");
        // Compiling the code would otherwise weigh on the small crowd, and hide a cost that grows too fast.
        let struck = await page.evaluate(strike, STORM);
        await page.evaluate(() => bench.takeBack());
        const job = async () => (struck = await page.evaluate(strike, STORM));
        const cpu = await profile(page, `peril-${ruleset.id}-${size}`, job);
        if (struck.caught < CROWD * size) throw new Error(`The peril caught only ${struck.caught} tokens.`);
        return { ruleset, size, cpu, ...struck };
      }),
    );
    const growth = growthAmong(measured);
    const steepest = worst(measured, growth);
    const most = Math.max(...measured.map((each) => each.most));
    return {
      figure: `${times(growth(steepest))} our time for 10× the tokens; ${most} write each`,
      met: growth(steepest) <= 10 * SLACK && most <= 1,
      cases: measured.map(({ ruleset, size, time, requests, cpu }) => ({
        ...{ Ruleset: ruleset.id, Tokens: CROWD * size, Requests: requests, "In all": ms(time) },
        ...shares(cpu),
      })),
      profile: steepest.cpu,
    };
  },
};
