import type { Ruleset } from "../../module/rules/core/ruleset.ts";
import { copyOf, setting, type Setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { ms, shares, times, worst, type Row } from "../report.ts";

const CROWD = 50;
/** Room for noise: a cost that grew with the square would be ten times the linear one. */
const SLACK = 1.5;
const TABLE = "benchmarkPeril00";

/** Only Dark Heresy ships perils that reach a crowd, so every ruleset gets this one. */
function perilTable({ id, statuses }: Ruleset) {
  const status = Object.keys(statuses).find((name) => name !== "dead");
  const then = [
    { do: "damage", amount: "1d10", ignoresArmour: true, ignoresToughness: true },
    { do: "effect", statuses: [status], lasts: "minutes" },
  ];
  const flags = { psykana: { consequences: [{ do: "area", radius: "100", who: "others", then }] } };
  const results = [{ _id: TABLE, name: "Storm", type: "text", range: [1, 1], flags }];
  return { _id: TABLE, name: "Storm", formula: "1d1", results, flags: { psykana: { ruleset: id, role: "perils" } } };
}

/** Half of the tokens are linked to actors of their own, and half are unlinked copies of one. */
function crowded(ruleset: Ruleset, count: number): Setting {
  const place = setting(ruleset);
  const { world, scene, psyker } = place;
  const { Actor } = world.collections;
  const actorOf = (token) => Actor.find(({ _id }) => _id === token.actorId);
  const model = scene.tokens.find(
    (token) => token.disposition < 0 && !actorOf(token).items.some(({ type }) => type === ruleset.power),
  );
  const crowd = Array.from({ length: count }, (_, nth) => {
    const actor = nth % 2 ? actorOf(model) : copyOf(actorOf(model), nth);
    if (nth % 2 === 0) Actor.push(actor);
    const at = { x: (nth % 20) * 100, y: (Math.floor(nth / 20) % 14) * 100 };
    return { ...copyOf(model, nth), ...at, actorId: actor._id, actorLink: nth % 2 === 0 };
  });
  scene.tokens = [scene.tokens.find(({ actorId }) => actorId === psyker._id), ...crowd];
  world.collections.RollTable = [perilTable(ruleset)];
  return place;
}

/** From the draw, through the GM's one click, to the end of the sweep that follows. */
async function strike(table: string) {
  const { api } = game.system;
  let time;
  const requests = await bench.writesOf(async () => {
    time = await bench.time(async () => {
      const card = await api.draw(`RollTable.${table}`, { actor: bench.psyker });
      await card.apply({ resolveAll: true });
      await api.catchUp();
    });
    await bench.pause(100);
  });
  const toActors = requests.filter(([{ documentName }]) => documentName !== "ChatMessage");
  const touched = toActors
    .flat()
    .flatMap(({ documentName, parentUuid, data }) =>
      (parentUuid ? [parentUuid] : data.map(({ _id }) => _id)).map((actor) => `${documentName} ${actor}`),
    );
  const counts = Object.values(Object.groupBy(touched, (key) => key)).map(({ length }) => length);
  const caught = game.scenes.active.tokens.filter(({ actor }) => actor.system.ledger.length).length;
  return { time, caught, requests: toActors.length, most: Math.max(...counts) };
}

async function takeBack(): Promise<void> {
  for (const card of game.messages.contents.toReversed()) await card.undo();
  await game.system.api.catchUp();
  await bench.pause(100);
}

export const peril: Row = {
  id: "peril",
  measure: "A peril catching 50 and 500 tokens",
  target: "linear; at most one write for each actor and document type",
  async run(lab) {
    const measured = await lab.each((ruleset, size) =>
      lab.play(crowded(ruleset, CROWD * size), async (join) => {
        const page = await join("Gamemaster");
        // Compiling the code would otherwise weigh on the small crowd, and hide a cost that grows too fast.
        await page.evaluate(strike, TABLE);
        await page.evaluate(takeBack);
        let struck;
        const job = async () => (struck = await page.evaluate(strike, TABLE));
        const cpu = await profile(page, `peril-${ruleset.id}-${size}`, job);
        if (struck.caught < CROWD * size) throw new Error(`The peril caught only ${struck.caught} tokens.`);
        return { ruleset, size, cpu, ...struck };
      }),
    );
    const growth = ({ ruleset, cpu }): number => cpu.ours / measured.find((each) => each.ruleset === ruleset).cpu.ours;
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
