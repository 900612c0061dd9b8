import { expect } from "vitest";
import { ready, scenario, scriptDice, settle } from "../support/browser.ts";
import {
  cardIn,
  CULTIST,
  leave,
  linesOf,
  notices,
  onCard,
  provoke,
  PSYKER,
  SOLDIER,
  stateOf,
  storm,
  systemOf,
  woundsOf,
} from "../support/party.ts";

const everyone = [PSYKER, SOLDIER, CULTIST];
const [UNHURT, CASTER_HURT, ALL_HURT] = [
  [12, 14, 9],
  [5, 14, 9],
  [5, 8, 2],
];
/** Warp Ghosts: a Willpower test for everyone within 30 m, or 1 Insanity. */
const ghosts = { d10: [9, 10, 10, 10], d100: [55] };

const withSecondGM = (demo) => {
  demo.collections.User.push({ _id: "Gamemaster000002", name: "Second GM", role: 4 });
};

async function answerFor(page, id, name, face) {
  const uuid = await page.evaluate((actor) => game.actors.getName(actor).uuid, name);
  const { key, question } = (await linesOf(page, id, "question")).find((line) => line.question.actor === uuid);
  await scriptDice(page, { d100: [face] });
  await onCard(page, id, "answer", key, { choice: question.fallback });
}

scenario("with no GM online the caster is changed at once, and the others when a GM consents", async ({ join }) => {
  const player = await join("Player");
  const id = await provoke(player, storm());
  expect(await woundsOf(player, ...everyone)).toEqual(CASTER_HURT);
  expect((await systemOf(player, PSYKER)).corruption).toBe(1);

  const gm = await join("Gamemaster");
  await gm.evaluate(() => game.settings.set("psykana", "automatic", true));
  await onCard(player, id, "retry");
  await settle(gm, player);
  expect(await woundsOf(gm, ...everyone)).toEqual(CASTER_HURT);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);
  expect((await systemOf(gm, PSYKER)).corruption).toBe(1);
});

scenario("a test rolled while no GM is online stands when one arrives", async ({ join }) => {
  const [player, other] = await Promise.all([join("Player"), join("Player 2")]);
  await other.evaluate(() => game.user.character.update({ "system.fate.value": 0 }).then(() => {}));
  const id = await provoke(player, ghosts);
  await settle(player, other);
  await answerFor(other, id, SOLDIER, 97);
  expect((await systemOf(other, SOLDIER)).insanity).toBe(0);

  const gm = await join("Gamemaster");
  await scriptDice(gm, { d100: Array(9).fill(1) });
  await onCard(gm, id, "apply", { resolveAll: true });
  expect((await systemOf(gm, SOLDIER)).insanity).toBe(1);
  expect((await systemOf(gm, CULTIST)).insanity).toBe(0);
  expect(await gm.evaluate(() => game.messages.filter(({ type }) => type === "reply").length)).toBe(0);
});

scenario(
  "two owners who click at once with no GM online lose no change",
  async ({ join }) => {
    const pages = await Promise.all([join("Player"), join("Player 2")]);
    for (const page of pages) await page.waitForFunction(() => game.users.filter(({ active }) => active).length === 2);
    const hurt = async (name) => {
      for (let blow = 0; blow < 4; blow++) {
        await game.actors.getName(name).perform("harm", { amount: "1", ignoresArmour: true, ignoresToughness: true });
      }
    };
    await Promise.all(pages.map((page) => page.evaluate(hurt, PSYKER)));
    await settle(...pages);
    expect(await woundsOf(pages[0], PSYKER)).toEqual([4]);
  },
  { world: (demo) => void (demo.collections.Actor.find(({ name }) => name === PSYKER).ownership.default = 3) },
);

scenario(
  "two GMs who click at once apply and undo once",
  async ({ join }) => {
    const [player, ...gms] = await Promise.all([join("Player"), join("Gamemaster"), join("Second GM")]);
    await settle(player, ...gms);
    const id = await provoke(player, storm());
    await settle(player, ...gms);
    await Promise.all(gms.map((gm) => onCard(gm, id, "apply")));
    await settle(player, ...gms);
    expect(await woundsOf(player, ...everyone)).toEqual(ALL_HURT);
    await Promise.all(gms.map((gm) => onCard(gm, id, "undo")));
    await settle(player, ...gms);
    expect(await woundsOf(player, ...everyone)).toEqual(UNHURT);
  },
  { world: withSecondGM, sandboxOnly: true },
);

scenario("two people who manifest at once in combat spend one attempt", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate(async (name) => {
    const token = game.scenes.active.tokens.getName(name);
    const combat = await Combat.create({ scene: token.parent.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId },
    ]);
    await combat.startCombat();
  }, PSYKER);
  await settle(player, gm);
  await Promise.all([player, gm].map((page) => provoke(page, { d10: [9], d100: [80, 7] })));
  await settle(player, gm);
  const { corruption, attempts } = await systemOf(gm, PSYKER);
  expect(corruption).toBe(1);
  expect(new Set(attempts.map(({ kind }) => kind)).size).toBe(attempts.length);
});

for (const after of [false, true]) {
  scenario(
    `a write that fails ${after ? "after" : "before"} it lands is made once on retry`,
    async ({ join, server }) => {
      const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
      const id = await provoke(player, storm());
      server.failWrites({ documentName: "Actor", action: "update", times: 1, after });
      await onCard(gm, id, "apply");
      await expect
        .poll(() => notices(gm).allInnerTexts())
        .toContainEqual(expect.stringContaining("Not everything could be saved"));
      await settle(player, gm);
      if (!after) expect(await stateOf(gm, id)).toBe("waiting");
      await onCard(gm, id, "apply");
      expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);

      server.failWrites({ documentName: "Actor", action: "update", times: 1, after });
      await onCard(gm, id, "undo");
      await onCard(gm, id, "undo");
      expect(await woundsOf(gm, ...everyone)).toEqual(UNHURT);
      expect(await stateOf(gm, id)).toBe("undone");
    },
    { sandboxOnly: true },
  );
}

scenario(
  "a card that was cut off between its writes is finished after a reload",
  async ({ join, server }) => {
    const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
    await settle(player, gm);
    server.failWrites({ documentName: "ChatMessage", action: "update" });
    await expect(provoke(gm, storm())).rejects.toThrow("told to fail");
    const id = await gm.evaluate(() => game.messages.contents.at(-1).id);
    expect(await stateOf(gm, id)).toBe("writing");
    server.failWrites(null);
    await gm.reload();
    await settle(await ready(gm), player);
    expect(await stateOf(gm, id)).toBe("waiting");
    expect(await woundsOf(gm, ...everyone)).toEqual(CASTER_HURT);
    expect((await systemOf(gm, PSYKER)).corruption).toBe(1);
  },
  { sandboxOnly: true },
);

scenario(
  "a card that a GM has left goes on with its author, and the returning GM changes nothing",
  async ({ join }) => {
    const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
    await player.evaluate(() => game.user.character.update({ "system.fate.value": 0 }).then(() => {}));
    const id = await provoke(player, ghosts);
    await settle(player, gm);
    await leave(gm, player);
    await answerFor(player, id, PSYKER, 97);
    expect((await systemOf(player, PSYKER)).insanity).toBe(4);
    await settle(await join("Gamemaster"), player);
    expect((await systemOf(player, PSYKER)).insanity).toBe(4);
  },
);

scenario("a deleted power, token or actor stops only its own part of a card", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const id = await provoke(player, storm());
  await gm.evaluate(
    async ([psyker, cultist]) => {
      await game.actors.getName(psyker).items.getName("Bio-Lightning").delete();
      await game.scenes.active.tokens.getName(psyker).delete();
      await game.scenes.active.tokens.getName(cultist).delete();
      await game.actors.getName(cultist).delete();
    },
    [PSYKER, CULTIST],
  );
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, PSYKER, SOLDIER)).toEqual([5, 8]);
  await expect.poll(() => cardIn(gm, id).textContent()).toContain("has been deleted");
  await onCard(gm, id, "undo");
  expect(await woundsOf(gm, PSYKER, SOLDIER)).toEqual([12, 14]);
});

scenario("an owner's undo that could not finish its card is finished later", async ({ join, server }) => {
  const player = await join("Player");
  const id = await player.evaluate(async (name) => {
    const card = await game.actors.getName(name).perform("harm", { amount: "9", ignoresArmour: true });
    return card.id;
  }, PSYKER);
  server.failWrites({ documentName: "ChatMessage", skip: 1, times: 1 });
  await expect(onCard(player, id, "undo")).rejects.toThrow();
  await player.evaluate(() => game.system.api.catchUp());
  expect([await stateOf(player, id), await woundsOf(player, PSYKER)]).toEqual(["undone", [12]]);
});

scenario("undo keeps later edits, and the card can be applied again", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const id = await provoke(player, storm());
  await onCard(gm, id, "apply");
  await player.evaluate(() => game.user.character.update({ system: { corruption: 6, insanity: 8 } }).then(() => {}));
  await onCard(player, id, "undo");
  await settle(player, gm);
  expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);
  await onCard(gm, id, "undo");
  expect(await systemOf(gm, PSYKER)).toMatchObject({ corruption: 5, insanity: 8, wounds: { value: 12 } });
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);
  expect((await systemOf(gm, PSYKER)).corruption).toBe(6);
});

scenario("what a player writes into a card gives no power over others", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate(() => game.settings.set("psykana", "automatic", false));
  const id = await provoke(player, storm());
  const forged = await player.evaluate(
    async ([card, soldier]) => {
      const message = game.messages.get(card);
      const victim = game.actors.getName(soldier).uuid;
      const base = { type: "card", system: { ...message.toObject().system, state: "new" } };
      const asVictim = { actor: victim, action: "harm", item: "", options: { amount: "99" } };
      const made = await ChatMessage.create({ ...base, system: { ...base.system, ...asVictim } });
      await ChatMessage.create({ type: "reply", system: { card, order: { kind: "apply", resolveAll: true } } });
      const lines = [{ kind: "change", key: "forged", actor: victim, text: "Wounds −99", applied: false }];
      await message.update({
        system: { parts: { l: JSON.stringify([...JSON.parse(base.system.parts.l), ...lines]) } },
      });
      return made.id;
    },
    [id, SOLDIER],
  );
  await settle(player, gm);
  expect(await stateOf(gm, forged)).toBe("refused");
  expect(await woundsOf(gm, ...everyone)).toEqual(CASTER_HURT);
  expect((await linesOf(gm, id, "change")).map(({ key }) => key)).not.toContain("forged");
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);
});

scenario("a blind roll changes nothing until the GM applies it", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await gm.evaluate(() => game.settings.set("psykana", "automatic", true));
  const id = await provoke(player, storm(), { mode: "blind" });
  await settle(player, gm);
  expect(await systemOf(player, PSYKER)).toMatchObject({ corruption: 0, receipts: [] });
  expect(await player.evaluate((card) => game.messages.get(card).rolls.length, id)).toBe(1);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, ...everyone)).toEqual(ALL_HURT);
});

scenario("clearing the chat log ends nothing", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  await provoke(player, { d10: [9], d100: [80, 7], d5: [3] });
  const stunned = () => gm.evaluate((name) => game.actors.getName(name).statuses.has("stunned"), PSYKER);
  await gm.evaluate(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    await game.time.advance(10);
  });
  await settle(gm, player);
  expect(await stunned()).toBe(true);
  await gm.evaluate(() => game.time.advance(5));
  await settle(gm, player);
  expect(await stunned()).toBe(false);
});

scenario("an actor cannot be left out of a card that has already changed them", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const id = await provoke(player, storm());
  const tick = cardIn(gm, id).getByRole("checkbox", { name: PSYKER });
  await cardIn(gm, id).locator(".roster .fold").click();
  expect([await tick.isChecked(), await tick.isDisabled()]).toEqual([true, true]);
  const [{ key, entries }] = await linesOf(gm, id, "roster");
  await onCard(gm, id, "tick", key, [entries.find(({ name }) => name === PSYKER).actor], false);
  await expect.poll(() => notices(gm).allInnerTexts()).toContainEqual(expect.stringContaining("Undo the card first"));
  await onCard(gm, id, "undo");
  await settle(gm, player);
  await tick.click();
  await settle(gm, player);
  await onCard(gm, id, "apply");
  expect(await woundsOf(gm, ...everyone)).toEqual([UNHURT[0], ...ALL_HURT.slice(1)]);
});

scenario("an undone card stays undone when its author edits it and answers it late", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const id = await provoke(player, storm());
  await onCard(gm, id, "undo");
  await settle(gm, player);
  await player.evaluate(async (card) => void (await game.messages.get(card).update({ flavor: "Oops" })), id);
  await onCard(player, id, "retry");
  await settle(gm, player);
  expect([await stateOf(gm, id), await woundsOf(gm, ...everyone)]).toEqual(["undone", UNHURT]);
});

scenario(
  "what time brings is tried again if its card could not be posted",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    await provoke(gm, { d10: [9], d100: [80, 7], d5: [3] });
    server.failWrites({ documentName: "ChatMessage", action: "create", times: 1 });
    await gm.evaluate(() => game.time.advance(60));
    await notices(gm).getByText("Not everything could be saved").waitFor();
    await settle(gm);
    expect((await systemOf(gm, PSYKER)).effects).toEqual([]);
  },
  { sandboxOnly: true },
);

scenario(
  "items that a failed write left behind are made once on retry, and removed by undo",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    const items = () => gm.evaluate(() => game.actors.getName("Novice").items.size);
    server.failWrites({ documentName: "Actor", action: "update", times: 1 });
    await scriptDice(gm, { d6: [4, 5, 6, 2], d12: [7, 7], d11: [1], d100: [50] });
    const id = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Novice", type: "geminiUnit" });
      const { uuid } = game.packs.get("psykana.gemini-psyker-types").index.getName("Weak Psyker");
      return (await actor.perform("generate", { psykerType: uuid })).id;
    });
    expect(await stateOf(gm, id)).toBe("waiting");
    await onCard(gm, id, "apply");
    expect([await stateOf(gm, id), await items()]).toEqual(["done", 4]);

    server.failWrites({ documentName: "Item", action: "delete", times: 1 });
    await onCard(gm, id, "undo");
    expect(await stateOf(gm, id)).toBe("done");
    await onCard(gm, id, "undo");
    expect([await stateOf(gm, id), await items()]).toEqual(["undone", 0]);
  },
  { sandboxOnly: true },
);

/** A player's private card on which the GM has rolled for one actor and unticked another. */
async function cardWithGMsWork(gm, player) {
  await player.waitForFunction(() => game.users.activeGM);
  const id = await provoke(player, ghosts, { mode: "gm" });
  await answerFor(gm, id, SOLDIER, 1);
  const [{ key, entries }] = await linesOf(gm, id, "roster");
  await onCard(gm, id, "tick", key, [entries.find(({ name }) => name === CULTIST).actor], false);
  await settle(gm, player);
  return id;
}

const workOn = (gm, id) => Promise.all(["question", "roll", "roster"].map((kind) => linesOf(gm, id, kind)));

for (const [deed, changes, away] of [
  ["reveals before the GM reloads", { whisper: [] }, false],
  ["reveals while the GM is away", { whisper: [] }, true],
  ["flags from a module before the GM reloads", { flags: { world: { pinned: true } } }, false],
]) {
  scenario(`a private card that its author ${deed} keeps the GM's ticks and rolls`, async ({ join }) => {
    const player = await join("Player");
    let gm = await join("Gamemaster");
    const id = await cardWithGMsWork(gm, player);
    const before = await workOn(gm, id);

    if (away) await leave(gm, player);
    await player.evaluate(async ([card, data]) => void (await game.messages.get(card).update(data)), [id, changes]);
    if (!away) await settle(gm, player).then(() => leave(gm, player));
    gm = await join("Gamemaster");
    await settle(gm, player);
    await onCard(player, id, "retry");
    await settle(gm, player);
    expect(await workOn(gm, id)).toEqual(before);
    expect(await player.evaluate((card) => game.messages.get(card).toObject(), id)).toMatchObject(changes);
  });
}

scenario("an author's edit that crosses the GM's next write does not pass for the GM's", async ({ join }) => {
  const [player, gm] = [await join("Player"), await join("Gamemaster")];
  const id = await cardWithGMsWork(gm, player);
  await gm.exposeFunction("editMeanwhile", () =>
    player.evaluate(async (card) => void (await game.messages.get(card).update({ "system.parts.jforged": "1" })), id),
  );
  await gm.evaluate((card) => {
    const message = game.messages.get(card);
    message.update = async (...args) => {
      delete message.update;
      await editMeanwhile();
      return message.update(...args);
    };
  }, id);
  const unattended = () => gm.evaluate((card) => game.messages.get(card).system.unattended, id);
  expect(await unattended()).toBe(false);
  await answerFor(gm, id, PSYKER, 1);
  await settle(gm, player);
  expect(await unattended()).toBe(true);
});
