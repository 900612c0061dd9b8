import { expect } from "vitest";
import { rolledDice, scenario, screenshot, scriptDice } from "../support/browser.ts";
import { textOf } from "../support/interface.ts";
import { shows, sitDownAlone } from "./wargame-table.ts";

scenario("two players finish three turns of the Advanced Psychic System", async ({ join }) => {
  const [VARRUS, IXTHEL, SQUAD, MOB] = ["Codicier Varrus", "Magus Ixthel", "Battle Squad", "Cult Mob"];
  const { first, second, unit, states } = await sitDownAlone(join, "Advanced Psychic System", VARRUS, IXTHEL);
  const points = async (name) => (await unit(name)).psychicPoints.value;
  const inPlay = async () => (await unit(VARRUS)).effects.flatMap(({ root, name }) => (root ? name : []));
  const wounds = async (name) => (await unit(name)).wounds.value;

  // Turn 1. Three powers wait for a nullifier who has two attempts.
  await shows(first.sheet, "Turn 1: your side is acting");
  await shows(second.sheet, "Turn 1: another side is acting");
  await first.cast("Scan", null, [2, 3]);
  await first.press("Next phase");
  await first.cast("Lightning Arc", MOB, [4, 4]);
  await first.press("Next phase");
  await first.cast("Thin Veil", VARRUS, [3, 3]);
  await screenshot(first.page, "no-gm-advanced-psychic-first");
  await screenshot(second.page, "no-gm-advanced-psychic-second");
  await scriptDice(first.page, { d6: [6, 5, 6, 5, 4, 4] });
  await second.click("Nullify", 0);
  expect((await unit(IXTHEL)).attempts).toHaveLength(1);
  await second.click("Nullify", 2);
  await second.click("Nullify");
  await shows(first.card(), "Is no longer able to react");
  expect(await rolledDice(first.page)).toEqual({ d6: [6, 5, 6, 5, 4, 4] });
  expect((await unit(IXTHEL)).attempts).toHaveLength(2);
  expect(await wounds(MOB)).toBe(10);
  await second.click("Accept", 2);
  expect([await wounds(MOB), await points(VARRUS)]).toEqual([9, 2]);

  await first.press("Next phase");
  await shows(second.sheet, "Second side: Movement");
  await second.press("Next phase");
  await second.press("Next phase");
  await second.press("New turn");

  // Turn 2. A nullify ends Scan, and a double 1 casts Hellfire with a peril.
  await shows(first.sheet, "First side: Movement");
  expect([await points(VARRUS), await points(IXTHEL)]).toEqual([5, 5]);
  for (let phase = 0; phase < 3; phase++) await first.press("Next phase");
  await scriptDice(second.page, { d6: [1, 2] });
  await second.press("Nullify");
  expect(await inPlay()).toEqual(["Scan", "Thin Veil"]);
  await first.click("Accept");
  expect(await inPlay()).toEqual(["Thin Veil"]);

  await second.press("Next phase");
  await second.cast("Hellfire", SQUAD, [1, 1, 1, 1], { placed: true });
  await shows(second.card(), "Daemonic Attack, Strength 1");
  await scriptDice(second.page, { d3: [2], d6: [6, 6, 6, 6] });
  await first.click("Decline");
  await scriptDice(first.page, { d6: [2, 3] });
  await first.click("Roll");
  await first.click("Accept");
  expect([await wounds(SQUAD), await points(IXTHEL)]).toEqual([4, 3]);
  await first.click("Undo");
  expect([await wounds(SQUAD), await points(IXTHEL)]).toEqual([5, 3]);
  await screenshot(second.page, "no-gm-advanced-psychic-undo");
  await second.click("Agree to undo");
  expect([await wounds(SQUAD), await points(IXTHEL)]).toEqual([5, 5]);
  await first.press("New turn");

  // Turn 3.
  await first.cast("Lightning Arc", MOB, [4, 4]);
  await scriptDice(first.page, { d6: [4, 4] });
  await second.click("Decline");
  await second.click("Accept");
  expect([await wounds(MOB), await points(VARRUS)]).toEqual([8, 3]);
  await second.press("New turn");
  await shows(first.sheet, "Turn 4");
  expect(await points(VARRUS)).toBe(5);
  expect((await states()).filter((state) => state !== "done")).toEqual(["undone"]);
});

scenario("two players finish three turns of Gemini", async ({ join }) => {
  const [THALE, SEFA, FOLLOWERS] = ["Librarian Oren Thale", "Sefa the Unbound", "Unbound Followers"];
  const { first, second, unit, states } = await sitDownAlone(join, "Gemini", THALE, SEFA);
  const points = async () => [(await unit(THALE)).psiPoints.value, (await unit(SEFA)).psiPoints.value];
  const wounds = async (name) => (await unit(name)).wounds.value;
  async function bid(player, amount) {
    await player.card().getByLabel("Psi-points").fill(String(amount));
    await player.click("Commit");
  }

  // Turn 1. The duel is lost by one, and the defender bids 20 on the save.
  await first.cast("Mental Duel", SEFA, [2, 3, 3]);
  await scriptDice(second.page, { d6: [2] });
  await second.click("Roll");
  await scriptDice(first.page, { d6: [6, 6] });
  await bid(first, 3);
  await screenshot(first.page, "no-gm-gemini-first");
  await screenshot(second.page, "no-gm-gemini-second");
  expect(await points()).toEqual([24, 25]);
  await bid(second, 20);
  await shows(second.card(), "Augmented save\\s+−20\\s+Saved");
  expect([await points(), await wounds(SEFA)]).toEqual([[21, 5], 3]);
  await first.open("Hammerhand", null);
  await shows(first.dialog, "A psyker uses one ability a turn");
  await first.dialog.locator("[data-action=close]").click();
  await first.press("Next side’s turn");
  await second.press("Rest");
  await second.press("Rest");
  expect(await points()).toEqual([21, 6]);
  await second.press("New turn");

  // Turn 2. Hammerhand passes on a double 1 and draws a peril. The hood negates Jinx.
  await first.cast("Hammerhand", null, [1, 1, 1]);
  expect(await points()).toEqual([18, 6]);
  await first.press("Next side’s turn");
  await second.cast("Jinx", THALE, [2, 3]);
  await scriptDice(second.page, { d6: [2, 5] });
  await first.click("Use the hood");
  await shows(second.card(), "The hood negates the ability");
  expect(await points()).toEqual([18, 2]);
  await second.press("New turn");

  // Turn 3. Hammerhand's upkeep is paid by its owner's client, and a bolt is taken back by both.
  expect(await points()).toEqual([17, 2]);
  await first.cast("Force Bolt", FOLLOWERS, [2, 3, 6, 6, 6, 6]);
  await second.click("Accept");
  expect([await points(), await wounds(FOLLOWERS), (await unit(THALE)).statuses]).toEqual([[13, 2], 8, []]);
  await first.click("Undo");
  expect([await points(), await wounds(FOLLOWERS)]).toEqual([[17, 2], 8]);
  await second.click("Agree to undo");
  expect([await points(), await wounds(FOLLOWERS)]).toEqual([[17, 2], 10]);
  await first.press("Next side’s turn");
  await second.press("Rest");
  await first.press("New turn");
  expect(await points()).toEqual([16, 3]);
  expect((await states()).filter((state) => state !== "done")).toEqual(["undone"]);
});

const BLACK_REACH = "Heroes of Black Reach";
const [CALDUS, ZOGROT, TEAM] = ["Brother Caldus", "Old Zogrot", "Bolter Team"];

scenario("two players finish three turns of Heroes of Black Reach", async ({ join }) => {
  const { first, second, unit, states } = await sitDownAlone(join, BLACK_REACH, CALDUS, ZOGROT);
  const markers = () => Promise.all([CALDUS, ZOGROT, TEAM].map(async (name) => (await unit(name)).suppressed.value));

  // Turn 1. Ill Omen draws a peril, and the team fails its Nerve test.
  await first.cast("Ill Omen", ZOGROT, [3, 1]);
  await shows(second.card(), "Backlash");
  expect([await markers(), (await unit(ZOGROT)).statuses]).toEqual([[4, 0, 0], []]);
  await screenshot(first.page, "no-gm-black-reach-first");
  await screenshot(second.page, "no-gm-black-reach-second");
  await second.click("Accept");
  expect((await unit(ZOGROT)).statuses).toEqual(["powerMarker"]);
  await second.cast("Battering Wave", TEAM, [5]);
  await scriptDice(first.page, { d6: [2] });
  await first.click("Roll");
  await first.click("Accept");
  expect(await markers()).toEqual([4, 1, 1]);
  await second.press("Supply phase");

  // Turn 2. A wound is accepted, and then taken back by both.
  await shows(first.sheet, "Turn 2");
  expect(await markers()).toEqual([3, 0, 0]);
  await second.cast("Crushing Grip", CALDUS, [6, 2]);
  await first.click("Accept");
  expect([await markers(), (await unit(CALDUS)).wounds.value]).toEqual([[3, 1, 0], 1]);
  await second.click("Undo");
  expect([await markers(), (await unit(CALDUS)).wounds.value]).toEqual([[3, 0, 0], 1]);
  await first.click("Agree to undo");
  expect((await unit(CALDUS)).wounds.value).toBe(2);
  await first.press("Supply phase");

  // A supply phase that is taken back and played again takes no second marker from anyone.
  await first.click("Undo");
  await second.click("Agree to undo");
  await shows(second.sheet, "Turn 2");
  expect(await markers()).toEqual([3, 0, 0]);
  await second.press("Supply phase");
  expect(await markers()).toEqual([2, 0, 0]);
  await second.click("Undo");
  await first.click("Agree to undo");
  await shows(first.sheet, "Turn 2");
  await first.press("Supply phase");

  // Turn 3. The marker comes back from the other player's unit.
  await shows(second.sheet, "Turn 3");
  await first.press("Recover");
  expect([await markers(), (await unit(ZOGROT)).statuses]).toEqual([[2, 0, 0], []]);
  await second.press("Supply phase");
  await shows(first.sheet, "Turn 4");
  expect(await markers()).toEqual([1, 0, 0]);
  expect((await states()).filter((state) => state !== "done")).toEqual(["undone", "undone", "undone"]);
});

scenario("a failed Nerve test stays failed through a supply phase and a GM's arrival", async ({ join }) => {
  const { first, second, unit, states, gmJoins } = await sitDownAlone(join, BLACK_REACH, CALDUS, ZOGROT);
  const markers = async () => (await unit(CALDUS)).suppressed.value;
  const nerve = (page) =>
    textOf(page.locator("#chat .psykana.card", { hasText: "Battering Wave" }).locator(".throw:not(.main)"));

  // A 5 would pass, but for the marker that Caldus holds.
  await first.cast("Iron Sinew", CALDUS, [6]);
  await second.cast("Battering Wave", CALDUS, [5]);
  await scriptDice(first.page, { d6: [5] });
  await first.click("Roll");
  const shown = await nerve(first.page);
  expect(shown).toBe("Nerve test 5 3 At least 4 1 Suppressed marker −2 Failed");
  await second.press("Supply phase");
  expect(await markers()).toBe(0);

  const gm = await gmJoins();
  expect([await nerve(gm), await nerve(first.page), await markers()]).toEqual([shown, shown, 0]);
  await first.click("Accept", 1);
  expect([await nerve(gm), await markers(), (await unit(ZOGROT)).suppressed.value]).toEqual([shown, 1, 0]);
  expect(new Set(await states())).toEqual(new Set(["done"]));
});
