import { marked } from "marked";
import { expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { readText } from "../../scripts/files.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { cast, cell, lastCard, statusesOf } from "../support/cell.ts";

const tokens = marked.lexer(readText("docs/macros.md"));
const examples = tokens.flatMap(({ type, text }, index) =>
  type === "code" ? [[tokens.slice(0, index).findLast((token) => token.type === "heading").text, text]] : [],
);

const notices = (gm) => expect.poll(async () => (await gm.locator(".notification").allInnerTexts()).join());
const ysolde = (gm) => gm.evaluate(() => game.actors.getName("Ysolde").snapshot.system);
const stunCultist = async (gm) => {
  await scriptDice(gm, { d10: [8] });
  await gm.evaluate((id) => game.messages.get(id).apply(), await cast(gm, "Daze", { at: ["Cultist"] }));
  expect(await statusesOf(gm, "Cultist")).toEqual(["stunned"]);
};
const askBrannoc = async (gm) => {
  await scriptDice(gm, { d10: [8], d100: [99] });
  await cast(gm, "Gaze", { at: ["Brannoc"] });
  expect((await lastCard(gm)).state).toBe("waiting");
};

/** These get an autogun and are selected, and the Cultist is targeted. */
const takeAim = (gm, ...names) =>
  gm.evaluate(async (names) => {
    const kit = await game.packs.get("psykana.dark-heresy-equipment").getDocuments();
    const gun = kit.find(({ system }) => system.identifier === "autogun").toObject();
    const tokenOf = (name) => canvas.tokens.placeables.find((token) => token.name === name);
    for (const token of names.map(tokenOf)) {
      await token.actor.createEmbeddedDocuments("Item", [gun]);
      token.control({ releaseOthers: false });
    }
    tokenOf("Cultist").setTarget(true);
  }, names);

/** By the heading above each example. `run` executes it as a Macro, with Ysolde's token selected. */
const CHECKS = {
  async "Manifest a power"(gm, run) {
    await scriptDice(gm, { d10: [2, 3] });
    await run();
    await notices(gm).toMatch(/Rolled 10 against \d+\./);
  },
  async "Place a power on the map"(gm, run) {
    await gm.evaluate(async () => {
      const powers = await game.packs.get("psykana.dark-heresy-powers").getDocuments();
      const wall = powers.find(({ name }) => name === "Wall of Fire").toObject();
      await game.actors.getName("Ysolde").createEmbeddedDocuments("Item", [wall]);
    });
    await scriptDice(gm, { d10: [8, 8, 8] });
    await run();
    expect((await lastCard(gm)).outcome.zones).toMatchObject([
      { at: { x: 450, y: 50 }, radius: 4, spread: { shape: "line", direction: 90 } },
    ]);
  },
  async "Work out the odds"(gm, run) {
    await run();
    // Threshold 11, less a Willpower Bonus of 4: one die has 40%, and two have 85%.
    await notices(gm).toContain("Roll 2 dice: 85%.");
  },
  async "Other actions"(gm, run) {
    await scriptDice(gm, { d100: [31], d5: [3] });
    await run();
    expect((await ysolde(gm)).wounds.value).toBe(9);
  },
  async Attack(gm, run) {
    await takeAim(gm, "Ysolde");
    await scriptDice(gm, { d100: [1] });
    await run();
    // Ballistic Skill 30, semi-auto +10, point blank +30 and darkness −30. A roll of 1 has three degrees.
    await notices(gm).toContain("Hits: 2, at odds of 40%.");
  },
  async "Attack with several tokens"(gm, run) {
    await takeAim(gm, "Ysolde", "Brannoc");
    await scriptDice(gm, { d100: [90, 90] });
    await run();
    await notices(gm).toContain("2 attacked.");
  },
  async "Use an item as its sheet does"(gm, run) {
    await scriptDice(gm, { d10: [1, 1, 1] });
    await Promise.all([run(), gm.locator(".action-dialog [type=submit]").click()]);
    expect(await lastCard(gm)).toMatchObject({ action: "manifest", outcome: { success: false } });
  },
  async "Read and finish a card"(gm, run) {
    await askBrannoc(gm);
    await run();
    expect([(await lastCard(gm)).state, await statusesOf(gm, "Brannoc")]).toEqual(["done", ["stunned"]]);
  },
  async "Answer a question"(gm, run) {
    await askBrannoc(gm);
    await run();
    expect(JSON.stringify((await lastCard(gm)).lines)).toContain('"faces":[99]');
  },
  async "Undo a card"(gm, run) {
    await stunCultist(gm);
    await run();
    expect([(await lastCard(gm)).state, await statusesOf(gm, "Cultist")]).toEqual(["undone", []]);
  },
  async "Draw from a table"(gm, run) {
    await scriptDice(gm, { d100: [1] });
    await run();
    expect((await ysolde(gm)).corruption).toBe(1);
    expect(await gm.evaluate(() => game.messages.contents[0].whisper.length)).toBe(1);
  },
  async "Let time pass"(gm, run) {
    await stunCultist(gm);
    await run();
    expect([await gm.evaluate(() => game.time.worldTime), await statusesOf(gm, "Cultist")]).toEqual([600, []]);
  },
  async "Act on the whole party"(gm, run) {
    await gm.evaluate(() =>
      game.actors
        .getName("Ysolde")
        .update({ "system.fatigue": 2 })
        .then(() => {}),
    );
    await run();
    expect([await gm.evaluate(() => game.time.worldTime), (await ysolde(gm)).fatigue]).toEqual([8 * 3600, 0]);
  },
  async "Wait for the system"(gm, run) {
    await scriptDice(gm, { d10: [8] });
    await cast(gm, "Daze", { at: ["Ysolde"] });
    expect((await ysolde(gm)).effects).toHaveLength(1);
    await run();
    await notices(gm).toContain("0 effects are left.");
  },
  async "Open the overview or the guide"(gm, run) {
    await run();
    await gm.locator("#psykana-overview .member").waitFor();
    await gm.locator(".psykana-guide").first().waitFor();
  },
  async "Import and export"(gm, run) {
    await run();
    expect(await gm.evaluate(() => game.items.getName("Cold Lantern").system.threshold)).toBe(12);
  },
  async "Change or cancel a manifestation"(gm, run) {
    await run();
    await scriptDice(gm, { d10: [5] });
    await cast(gm, "Spark");
    expect((await lastCard(gm)).outcome.total).toBe(7);
    await gm.evaluate(() => game.scenes.viewed.update({ name: "Null Vault" }).then(() => {}));
    expect(await cast(gm, "Spark")).toBeUndefined();
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
  },
  async "After a manifestation"(gm, run) {
    await run();
    await gm.evaluate(async () => {
      await game.actors.getName("Ysolde").items.getName("Spark").update({ "system.overbleed.step": 3 });
    });
    await scriptDice(gm, { d10: [8] });
    await cast(gm, "Spark");
    await notices(gm).toBe("Overbleed ×2!");
  },
  async "On a peril"(gm, run) {
    await run();
    await scriptDice(gm, { d10: [9], d100: [80, 1] });
    await gm.evaluate((id) => game.messages.get(id).apply({ resolveAll: true }), await cast(gm, "Spark"));
    await settle(gm);
    const said = await gm.evaluate(() =>
      game.messages.filter(({ type }) => type !== "card").map(({ content }) => content),
    );
    expect(said).toEqual(["The Inquisition takes note."]);
  },
};

test("every example has a check", () => {
  expect(examples.map(([heading]) => heading)).toEqual(Object.keys(CHECKS));
});

for (const [heading, command] of examples) {
  const play = async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(async () => {
      const powers = await game.packs.get("psykana.dark-heresy-powers").getDocuments();
      const token = canvas.tokens.placeables.find(({ name }) => name === "Ysolde");
      const bolt = powers.find(({ system }) => system.identifier === "fire-bolt");
      await token.actor.createEmbeddedDocuments("Item", [bolt.toObject()]);
      token.control();
    });
    const run = async (command) =>
      void (await (await Macro.create({ name: "Example", type: "script", command })).execute());
    await CHECKS[heading](gm, () => gm.evaluate(run, command));
  };
  scenario(`the example under "${heading}"`, play, { world: cell });
}

const codeIn = ({ tokens }) => tokens.filter(({ type }) => type === "codespan").map(({ text }) => text);

/** What the table with these headers names in its second column, for one ruleset. */
function listed(header, id) {
  const { rows } = tokens.find(
    (token) =>
      token.type === "table" &&
      token.header
        .map(({ text }) => text)
        .join()
        .startsWith(header),
  );
  return rows.filter(([ruleset]) => codeIn(ruleset)[0] === id).flatMap((row) => codeIn(row[1]));
}

test.each(RULESETS)("the manual lists the options and tables of $id", async ({ id, tables, load }) => {
  const options = [...listed("Ruleset,Option", id), "point", "toward"];
  expect(options).toEqual(Object.keys((await load()).actions.manifest.options));
  expect(listed("Ruleset,Roles", id)).toEqual(Object.keys(tables));
});

scenario(
  "the API refuses bad input with its reason, and changes nothing",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player")]);
    const calls = [
      [player, "passTime({ days: 1 })", "Only a GM"],
      [player, `draw("perils", { actor: game.actors.getName("Cultist") })`, "Only an owner of Cultist"],
      [gm, `draw("perils", { ruleset: "chess" })`, "no ruleset called “chess”"],
      [gm, `draw("perils", { actor: "Actor.nobody0000000000" })`, "has been deleted"],
      [gm, `guide("index")`, "no page called “index”"],
      ...["{ months: 1 }", "{ hours: -1 }", "{ days: 400 }", "60"].map((span) => [
        gm,
        `passTime(${span})`,
        "whole numbers",
      ]),
    ];
    for (const [page, call, reason] of calls) {
      await page.evaluate(() => ui.notifications.clear());
      expect(await page.evaluate(`game.system.api.${call}`)).toBeUndefined();
      await notices(page).toContain(reason);
    }
    expect(await gm.evaluate(() => [game.time.worldTime, game.messages.size])).toEqual([0, 0]);
  },
  { world: cell },
);

scenario("what the manual promises of every ruleset holds in each", async ({ join }) => {
  const gm = await join("Gamemaster");
  for (const { id, load } of RULESETS) {
    const [stat] = (await load()).terms.tests;
    const facts = await gm.evaluate(
      async ({ id, stat }) => {
        const actor = game.actors.find((each) => each.ruleset.id === id && each.getFlag("psykana", "starter"));
        const power = actor.items.find(({ type }) => type === actor.ruleset.power);
        const tested = await actor.perform("test", { stat, modifier: 0 });
        await actor.perform("condition", { status: "prone", active: true });
        const prone = [actor.statuses.has("prone")];
        await actor.perform("end", { effect: actor.system.effects.at(-1).id, override: true });
        prone.push(actor.statuses.has("prone"));
        const healed = await actor.perform("harm", { amount: "1", healing: true });

        const told = [];
        Hooks.on("psykana.manifest", (card) => void told.push(card.id));
        const options = { targets: [actor], override: true };
        const { success } = await power.odds(options);
        const card = await power.manifest(options);
        await card.apply({ resolveAll: true });
        const kinds = [tested.outcome.success, card.outcome.success, success].map((value) => typeof value);
        return { id, kinds, prone, healed: healed.state, told: told.filter((each) => each === card.id).length };
      },
      { id, stat },
    );
    expect(facts).toEqual({
      id,
      kinds: ["boolean", "boolean", "number"],
      prone: [true, false],
      healed: "done",
      told: 1,
    });
  }
});
