/* The actor sheet on a laptop: what stays in view, and what each reader is shown. */
import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { befall, cast, cell, expectAccessible, statusesOf, teach } from "../support/cell.ts";
import { enter, LAPTOP, openSheet, poll, rowNamed, setTheme, textOf } from "../support/interface.ts";

const QUIET = { d10: Array(20).fill(8) };

const marksOf = async (sheet) =>
  (await sheet.locator(".masthead .marks > li").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

const startCombat = (gm) =>
  gm.evaluate(async () => {
    const { id: sceneId, tokens } = game.scenes.active;
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
    await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
  });

/** Brings a player's psyker to ten powers, and leaves it prone, with as many in play as it has slots for. */
async function equip([id, power]) {
  const actor = game.actors.find((each) => each.hasPlayerOwner && each.items.some(({ type }) => type === power));
  const shipped = await game.packs.get(`psykana.${id}-${id === "gemini" ? "abilities" : "powers"}`).getDocuments();
  const known = actor.items.filter(({ type }) => type === power).slice(-10);
  const fresh = shipped.filter(({ name, type }) => type === power && !known.some((item) => item.name === name));
  const added = Array.from({ length: 10 - known.length }, (_, index) => {
    const { _id, ...item } = fresh.at((-index * 13) % fresh.length).toObject();
    return item;
  });
  // Made whole, because adding them one by one would meet each ruleset's limit on powers known.
  const { _id, ...source } = actor.toObject();
  const kept = source.items.filter(({ _id, type }) => type !== power || known.some((item) => item.id === _id));
  const copy = await Actor.create({ ...source, name: "Mistress of Ten", items: [...kept, ...added] });
  await copy.toggleStatusEffect("prone");
  return copy.items.filter(({ type }) => type === power).length;
}

const powersInView = (sheet) =>
  sheet.locator(".tab.active").evaluate((tab) => {
    const bottom = Math.min(tab.getBoundingClientRect().bottom, innerHeight);
    return [...tab.querySelectorAll("[data-item-id]")].filter((row) => row.getBoundingClientRect().bottom <= bottom)
      .length;
  });

const brokenWords = (headings) =>
  headings.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? word : [];
    }),
  );

/** For each ruleset, a power that stays in play and how many castings of it to leave there. */
const LASTING = {
  "dark-heresy": [{ threshold: 12, sustainable: true, severalCastings: true }, 4],
  imperium: [
    { difficulty: 0, variableDifficulty: false, persists: "minutes", delivery: "onCaster", learning: "learnt" },
    1,
  ],
  gemini: [{ psiCost: 1, consequences: [{ do: "maintain" }] }, 1],
  "advanced-psychic": [{ needsTest: false, staysFor: "remainsInPlay" }, 1],
  "black-reach": [{ leavesMarker: true }, 1],
};

scenario(
  "ten powers fit a laptop in every ruleset, under a condition and with powers in play",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player", LAPTOP)]);
    for (const { id, power } of RULESETS) {
      expect(await gm.evaluate(equip, [id, power]), id).toBe(10);
      // The second d100 fails a rival's attempt to nullify.
      await scriptDice(gm, { ...QUIET, d6: id === "black-reach" ? [6] : [2, 2], d100: [12, 89] });
      await gm.evaluate(
        async ([power, [system, castings]]) => {
          const actor = game.actors.getName("Mistress of Ten");
          await actor.update({ ownership: { default: 3 } });
          const item = actor.items.find(({ type }) => type === power);
          await item.update({ system: { consequences: [], ...system } });
          for (let cast = 0; cast < castings; cast++) {
            const card = await item.manifest({ targets: [], override: true });
            if (card.state === "waiting") await card.apply({ resolveAll: true });
          }
        },
        [power, LASTING[id]],
      );
      await settle(gm, player);
      const sheet = await openSheet(player, "Mistress of Ten");
      for (const theme of ["light", "dark"]) {
        await setTheme(player, theme);
        await screenshot(player, `sheet-${id}-${theme}`);
      }
      expect.soft(await sheet.locator(".pinned .row").count(), id).toBe(LASTING[id][1]);
      expect.soft(await sheet.locator(".pinned h3").evaluateAll(brokenWords), id).toEqual([]);
      expect.soft(await marksOf(sheet), id).toContain("Prone");
      expect.soft(await powersInView(sheet), id).toBe(10);
      await gm.evaluate(async () => void (await game.actors.getName("Mistress of Ten").delete()));
      await sheet.waitFor({ state: "detached" });
    }
  },
  { timeout: 180_000 },
);

scenario(
  "conditions, slots and the round's power stay in view on every tab",
  async ({ join }) => {
    const [gm, player] = await Promise.all([join("Gamemaster"), join("Player", LAPTOP)]);
    const sheet = await openSheet(player);
    expect(await marksOf(sheet)).toEqual([]);
    await startCombat(gm);
    await scriptDice(player, QUIET);
    await cast(player, "Ward");
    const burning = { do: "effect", statuses: ["onFire"], lasts: "minutes", duration: "5" };
    await befall(gm, "Ysolde", [burning]);
    await poll(() => marksOf(sheet)).toEqual([
      "On fire 5 minutes",
      "Half Action left",
      "Power used this round",
      "Attack used",
    ]);
    for (const tab of await sheet.locator("nav.tabs > button").all()) {
      await tab.click();
      expect(await sheet.locator(".marks > li:visible, .slots > li:visible").count()).toBe(4 + 4 + 1);
    }
    await sheet.locator("nav.tabs > [data-tab=combat]").click();
    await expectAccessible(player, ".psykana.actor .window-content", (theme) =>
      screenshot(player, `sheet-burning-${theme}`),
    );
    await sheet.locator("[data-action=toggleMode]").click();
    await sheet.locator("input.title").waitFor();
    await screenshot(player, "sheet-editing");
    // The fire does little harm, and she keeps her head.
    await scriptDice(gm, { d10: [1], d100: [1] });
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await poll(() => marksOf(sheet)).toEqual(["On fire 5 minutes"]);
  },
  { world: cell },
);

scenario(
  "a power can still be dropped after Psy Rating is set to 0",
  async ({ join }) => {
    const player = await join("Player");
    const sheet = await openSheet(player);
    await scriptDice(player, QUIET);
    await cast(player, "Ward");
    await enter(sheet, "system.psyRating", 0);
    await poll(() => textOf(sheet.locator(".masthead .tags"))).not.toContain("Psyker");
    await rowNamed(sheet.locator(".slots"), "Ward").getByRole("button", { name: "Drop" }).click();
    await poll(() => statusesOf(player, "Ysolde")).toEqual([]);
    await poll(() => sheet.locator(".slots").count()).toBe(0);
  },
  { world: cell },
);

scenario("Imperium's header shows Armour with Kine Shield, and still edits the base", async ({ join }) => {
  const gm = await join("Gamemaster", LAPTOP);
  await scriptDice(gm, { d100: [12] });
  await gm.evaluate(async () => {
    const shield = (
      await game.packs.get("psykana.imperium-powers").getDocuments({ name: "Kine Shield" })
    )[0].toObject();
    const items = [
      { name: "Psyker", type: "imperiumAbility", system: { ability: "psyker", discipline: "telekinesis" } },
      { ...shield, system: { ...shield.system, learning: "learnt" } },
    ];
    const system = { armour: 2, characteristics: { willpower: 60 } };
    const actor = await Actor.create({ name: "Kine", type: "imperiumCharacter", system, items });
    await (await actor.items.getName("Kine Shield").manifest({ targets: [] })).apply({ resolveAll: true });
  });
  const sheet = await openSheet(gm, "Kine");
  const armour = sheet.locator(".vital", { hasText: "Armour" });
  await poll(() => armour.locator("b.good").allInnerTexts()).toEqual(["8"]);
  await screenshot(gm, "sheet-kine-shield");
  await enter(sheet, "system.armour", 3);
  await poll(() => armour.locator("b.good").allInnerTexts()).toEqual(["9"]);
  await sheet.locator(".slots").getByRole("button", { name: "End" }).click();
  await poll(() => armour.locator("b").count()).toBe(0);
  expect(await armour.locator("input").inputValue()).toBe("3");
});

scenario(
  "an observer's sheet shows nothing of a private power, and its victim's shows one unknown influence",
  async ({ join }) => {
    const [gm, player, other] = await Promise.all(["Gamemaster", "Player", "Player 2"].map((user) => join(user)));
    await gm.evaluate(async () => {
      await game.actors.getName("Ysolde").update({ ownership: { default: 2 } });
    });
    const veil = { do: "effect", lasts: "sustained", radius: "30", statuses: ["shaken"], name: "Creeping Dread" };
    await teach(gm, "Ward", { sustainable: true, consequences: [veil] });
    await startCombat(gm);
    await settle(gm, player, other);
    const [observed, own] = [await openSheet(other, "Ysolde"), await openSheet(other, "Brannoc")];
    const before = await observed.locator(".window-content").textContent();
    await scriptDice(player, QUIET);
    await cast(player, "Ward", { mode: "gm" });
    await settle(gm, player, other);
    await poll(() => marksOf(own)).toEqual(["Shaken"]);
    expect(await own.locator("[data-tab=effects] .row .name").allTextContents()).toEqual(["Unknown influence"]);
    expect(await own.innerHTML()).not.toMatch(/Ward|Creeping Dread/);
    await openSheet(other, "Ysolde");
    expect(await observed.locator(".window-content").textContent()).toBe(before);
  },
  { world: cell },
);
