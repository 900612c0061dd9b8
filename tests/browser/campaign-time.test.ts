/* One timeline, in a world with several scenes and combats, and a calendar module. */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { befall, cardsSeenBy, cast, inCell, statusesOf, wound } from "../support/cell.ts";
import { lastCard, poll, textOf } from "../support/interface.ts";
import { enlist, notices, onCard, systemOf, woundsOf } from "../support/party.ts";

const CALM = { d10: Array(60).fill(8) };
const lasting = (minutes, more) => ({ do: "effect", lasts: "minutes", duration: String(minutes), ...more });

async function fight(gm, ...names) {
  await enlist(gm, ...names);
  await gm.evaluate(async () => void (await game.combats.contents.at(-1).startCombat()));
}

const advance = async (gm, seconds) => {
  await gm.evaluate((seconds) => game.time.advance(seconds), seconds);
  await settle(gm);
};

/** A scene with a token for each of these actors. */
const newScene = (gm, name, actors, data = {}) =>
  gm.evaluate(
    async ([name, actors, data]) => {
      const tokens = actors.map((actor) => ({
        name: actor,
        actorId: game.actors.getName(actor).id,
        actorLink: true,
        ...data,
      }));
      await Scene.create({ name, active: false, tokens });
    },
    [name, actors, data],
  );

const castsLeft = async (gm) => [await cast(gm, "Spark"), await cast(gm, "Spark")].filter(Boolean).length;

for (const [how, leave] of [
  ["a week passes", (gm) => gm.evaluate(() => game.system.api.passTime({ weeks: 1 }))],
  [
    "play moves to another scene",
    (gm) => gm.evaluate(async () => void (await game.scenes.getName("Crypt").activate())),
  ],
  [
    "its scene is deleted",
    (gm) =>
      gm.evaluate(async () => {
        const old = game.scenes.active;
        await game.scenes.getName("Crypt").activate();
        await old.delete();
      }),
  ],
]) {
  scenario(
    `a combat that is never ended limits nobody once ${how}`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      await scriptDice(gm, CALM);
      await newScene(gm, "Crypt", ["Ysolde", "Cultist"]);
      await fight(gm, "Ysolde", "Cultist");
      expect(await castsLeft(gm)).toBe(1);
      await leave(gm);
      await settle(gm);
      expect(await castsLeft(gm)).toBe(2);
      await fight(gm, "Ysolde", "Cultist");
      expect(await castsLeft(gm)).toBe(1);
    },
    inCell,
  );
}

scenario(
  "the rounds of one combat bring nothing to an actor who is in another",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() => game.settings.set("psykana", "automatic", true));
    await fight(gm, "Cultist");
    await fight(gm, "Ysolde", "Brannoc");
    await befall(gm, "Cultist", [lasting(1, { repeat: [wound(1)] })]);
    const nextRound = async (nth) => {
      await gm.evaluate(async (nth) => void (await game.combats.contents[nth].nextRound()), nth);
      await settle(gm);
      return woundsOf(gm, "Cultist");
    };
    expect([await nextRound(1), await nextRound(1), await nextRound(0), await nextRound(1)].flat()).toEqual([
      12, 12, 11, 11,
    ]);
  },
  inCell,
);

scenario(
  "effects keep the time they had left when a calendar sets the date back",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    await befall(gm, "Ysolde", [lasting(5, { statuses: ["stunned"] })]);
    await advance(gm, 60);
    await advance(gm, -86_400);
    await advance(gm, 239);
    expect(await statusesOf(gm, "Ysolde")).toEqual(["stunned"]);
    await advance(gm, 1);
    await poll(() => statusesOf(player, "Ysolde")).toEqual([]);
  },
  inCell,
);

scenario(
  "stepping back a round and forward again repeats nothing, and is no change of date",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await fight(gm, "Cultist");
    await befall(gm, "Cultist", [lasting(1, { repeat: [wound(1)] })]);
    for (const move of ["nextRound", "previousRound", "nextRound"]) {
      await gm.evaluate(async (move) => void (await game.combat[move]()), move);
      await settle(gm);
      expect(await woundsOf(gm, "Cultist")).toEqual([11]);
    }
    expect(await gm.evaluate(() => game.settings.get("psykana", "clockOffset"))).toBe(0);
  },
  inCell,
);

scenario(
  "a step back brings back what had run out, on a bystander too",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await fight(gm, "Ysolde", "Brannoc");
    await befall(gm, "Brannoc", [{ do: "effect", lasts: "subjectTurnStart", statuses: ["stunned"] }]);
    await befall(gm, "Cultist", [{ do: "effect", lasts: "thisRound", statuses: ["blinded"] }]);
    const seen = [];
    for (const move of ["nextTurn", "previousTurn", "nextTurn", "nextTurn", "previousTurn", "previousTurn"]) {
      await gm.evaluate(async (move) => void (await game.combat[move]()), move);
      await settle(gm);
      seen.push([...(await statusesOf(gm, "Brannoc")), ...(await statusesOf(gm, "Cultist"))].join());
    }
    expect(seen).toEqual(["blinded", "stunned,blinded", "blinded", "", "blinded", "stunned,blinded"]);
  },
  inCell,
);

scenario(
  "upkeeps that pass while a calendar ticks gather on one card",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await scriptDice(gm, CALM);
    await cast(gm, "Ward");
    await gm.evaluate(async () => {
      for (let ticks = 0; ticks < 100; ticks++) {
        await game.time.advance(2);
        await game.system.api.catchUp();
      }
    });
    expect(await cardsSeenBy(gm)).toHaveLength(2);
    await poll(() => textOf(lastCard(gm))).toMatch(/Upkeep.*4 times/i);
    await screenshot(lastCard(gm), "upkeep-gathered");
  },
  inCell,
);

scenario(
  "an NPC on a scene that nobody is on has one card, which only the GM sees",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    await newScene(gm, "Crypt", ["Cultist"], { name: "Lurker", actorLink: false });
    const resist = { do: "test", stat: "willpower", pass: [wound(1)], fail: [wound(1)] };
    await befall(gm, "Lurker", [lasting(10, { repeat: [resist] })]);
    await fight(gm, "Ysolde", "Brannoc");
    for (let round = 0; round < 4; round++) {
      await gm.evaluate(async () => void (await game.combat.nextRound()));
      await settle(gm, player);
    }
    const wounds = await gm.evaluate(
      () => game.scenes.getName("Crypt").tokens.getName("Lurker").actor.system.wounds.value,
    );
    expect([wounds, (await cardsSeenBy(gm)).length, await cardsSeenBy(player)]).toEqual([8, 2, []]);
  },
  inCell,
);

scenario(
  "what a skip ends on many scenes that nobody is on is one card for each audience, and is undone whole",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    const names = ["Crypt", "Vault", "Nave", "Spire"];
    for (const name of names) {
      await newScene(gm, name, ["Cultist"], { name, actorLink: false });
      await befall(gm, name, [lasting(10, { statuses: ["blinded"] })]);
    }
    await gm.evaluate(async () => {
      const token = { name: "Visitor", actorId: game.actors.getName("Brannoc").id, actorLink: true };
      for (const name of ["Nave", "Spire"]) await game.scenes.getName(name).createEmbeddedDocuments("Token", [token]);
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
    });
    const held = () =>
      gm.evaluate(
        (names) => names.map((name) => game.scenes.getName(name).tokens.getName(name).actor.system.effects.length),
        names,
      );
    await gm.evaluate(() => game.system.api.passTime({ hours: 1 }));
    await settle(gm, player);
    const cards = await cardsSeenBy(gm);
    expect([await held(), cards.length]).toEqual([[0, 0, 0, 0], 2]);
    await onCard(gm, cards[0], "undo");
    await settle(gm);
    expect([await held(), await gm.evaluate(() => game.time.worldTime)]).toEqual([[1, 1, 1, 1], 0]);
  },
  inCell,
);

scenario(
  "a character whom the GM saves from a skip then has the rest of it, which is undone with the skip",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const corruption = async () => (await systemOf(gm, "Brannoc")).corruption;
    await befall(gm, "Brannoc", [
      { do: "effect", lasts: "untilEnded", dismissible: true, repeat: [{ do: "die" }] },
      lasting(5, { atEnd: [{ do: "counter", counter: "corruption", amount: "3" }] }),
    ]);
    const before = await corruption();
    await gm.evaluate(() => game.system.api.passTime({ hours: 1 }));
    await settle(gm);
    const asking = (await cardsSeenBy(gm)).at(-1);
    expect(await corruption()).toBe(before);
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Brannoc");
      await actor.perform("end", { effect: actor.system.effects[0].id });
    });
    await poll(corruption).toBe(before + 3);
    await settle(gm);
    await onCard(gm, asking, "undo");
    await settle(gm);
    expect([await corruption(), await gm.evaluate(() => game.time.worldTime)]).toEqual([before, 0]);
  },
  inCell,
);

scenario(
  "Let time pass takes any amount, stops before it kills, and is undone whole",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await befall(gm, "Brannoc", [{ do: "effect", statuses: ["onFire"], lasts: "untilEnded", repeat: [wound(4)] }]);
    await befall(gm, "Ysolde", [
      lasting(1, { statuses: ["helpless"], atEnd: [{ do: "counter", counter: "corruption", amount: "11" }] }),
    ]);
    const party = async () => {
      const systems = [await systemOf(gm, "Brannoc"), await systemOf(gm, "Ysolde")];
      return systems.map(({ receipts: _receipts, ...system }) => system);
    };
    const before = await party();

    await gm.evaluate(() => game.system.api.overview());
    const overview = gm.locator("#psykana-overview");
    await overview.getByLabel("Amount of time").fill("36");
    await overview.getByLabel("Unit of time").selectOption("hours");
    await overview.getByRole("button", { name: "Pass", exact: true }).click();
    await poll(() => textOf(gm.locator(".chat-log"))).toContain("This would kill");
    await settle(gm);
    await screenshot(gm, "time-stops");
    // He is as he was before the fatal blow, and the dice decide whether Fatigue had felled him by then.
    const statuses = (await statusesOf(gm, "Brannoc")).filter((status) => status !== "unconscious");
    expect([await gm.evaluate(() => game.time.worldTime), statuses]).toEqual([
      36 * 3600,
      // The second critical effect, at 8, leaves these.
      ["onFire", "prone", "bloodLoss"],
    ]);
    expect([await statusesOf(gm, "Ysolde"), (await systemOf(gm, "Ysolde")).corruption]).toEqual([[], 11]);

    const cards = await cardsSeenBy(gm);
    await onCard(gm, cards[2], "undo");
    await settle(gm);
    expect([await gm.evaluate(() => game.time.worldTime), await party()]).toEqual([0, before]);
    expect([await cardsSeenBy(gm), await notices(gm).count()]).toEqual([cards, 0]);
  },
  inCell,
);

scenario(
  "time that a module passes in a combat holds up no click",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await fight(gm, "Ysolde", "Cultist");
    const winner = await gm.evaluate(async () => {
      const power = game.actors.getName("Ysolde").items.getName("Spark");
      await power.odds();
      await game.time.advance(CONFIG.time.roundTime);
      // Odds that wait for nothing need no new task, so they come before the timer on any machine.
      return Promise.race([power.odds().then(() => "free"), new Promise((resolve) => setTimeout(resolve, 0, "held"))]);
    });
    expect(winner).toBe("free");
  },
  inCell,
);
