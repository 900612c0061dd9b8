/*
 * Four acolytes fight eight cultists and a daemon for five rounds, and nobody types a number.
 * An acolyte has 40 in everything, Willpower 43, 13 Wounds and 3 Fate. A cultist has Toughness Bonus 3 and 9 Wounds.
 * A roll to hit of 15 or 34 lands on the body. A square is a metre.
 */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice } from "../support/browser.ts";
import { dialogOf, LAPTOP, lastCard, poll, rowNamed, textOf } from "../support/interface.ts";
import { always, button, Skirmish } from "../support/skirmish.ts";

const SHIFT = { modifiers: ["Shift"] };

const ACOLYTES = {
  Brannoc: { owner: "Player 2", at: [2, 6] },
  Dace: { owner: "Player 2", at: [2, 8] },
  Sefa: { owner: "Player", at: [2, 1] },
  Ysolde: { owner: "Player", at: [0, 6] },
};
const HUDDLES = {
  north: [
    [12, 1],
    [13, 1],
    [12, 2],
  ],
  middle: [
    [12, 8],
    [13, 8],
  ],
  south: [
    [12, 11],
    [13, 11],
    [14, 11],
  ],
};
const SQUARES = Object.values(HUDDLES).flat();
const CULTISTS = SQUARES.map((_, nth) => `Cultist ${nth + 1}`);
const [NORTH, SOUTH] = [CULTISTS.slice(0, 3), CULTISTS.slice(5)];

function world({ collections: { User, Scene } }) {
  const scene = { ...Scene.find(({ active }) => active), tokens: [] };
  return { collections: { User: User.map((user) => ({ ...user, character: null })), Scene: [scene] } };
}

/** The acolytes are blank. The cult comes from the compendium. */
const setScene = (gm) =>
  gm.evaluate(
    async ([acolytes, squares]) => {
      const pack = await game.packs.get("psykana.dark-heresy-characters").getDocuments();
      const recruit = (name) => Actor.create(pack.find((actor) => actor.name === name).toObject());
      const tokens = [];
      const stand = async (actor, name, [column, row]) =>
        tokens.push((await actor.getTokenDocument({ name, x: 100 * column, y: 100 * row })).toObject());
      for (const [name, { owner, at }] of Object.entries(acolytes)) {
        const ownership = { [game.users.getName(owner).id]: 3 };
        await stand(await Actor.create({ name, type: "dhCharacter", ownership }), name, at);
      }
      const cultist = await recruit("Cultist");
      for (const [nth, at] of squares.entries()) await stand(cultist, `Cultist ${nth + 1}`, at);
      await stand(await recruit("Lesser Daemon"), "Daemon", [18, 6]);
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
    },
    [ACOLYTES, SQUARES],
  );

const weapon = (sheet, name) => rowNamed(sheet, name).locator(".lead").first();
const caughtIn = (page) => textOf(dialogOf(page).locator(".caught"));

async function muster({ table, gm, one, two }) {
  async function create(page, name, career) {
    const sheet = await table.sheet(page, name);
    await button(sheet, /Create a character/).click();
    for (const pick of ["Imperial World", career])
      await dialogOf(page)
        .getByRole("radio", { name: new RegExp(`^${pick}`) })
        .check();
    await dialogOf(page).locator("li.selected", { hasText: career }).first().waitFor();
    await table.confirm(page, { d10: always(10), d5: always(5) });
    await sheet.locator("nav [data-tab=combat]").click();
    return sheet;
  }
  await setScene(gm);
  await table.settle();
  await table.equip(await create(two, "Brannoc", "Guardsman"), "dhWeapon", "Frag Grenade", "Flamer");
  await table.equip(await create(two, "Dace", "Arbitrator"), "dhWeapon", "Autogun");
  const sefa = await create(one, "Sefa", "Assassin");
  await table.equip(sefa, "dhWeapon", "Chainsword");
  await sefa.locator("nav [data-tab=skills]").click();
  await table.equip(sefa, "dhTalent", "Melee Weapon Training (Chain)");
  const ysolde = await create(one, "Ysolde", "Psyker");
  await ysolde.locator("nav [data-tab=powers]").click();
  await table.equip(ysolde, "dhPower", "Force Bolt");

  await table.select(...Object.keys(ACOLYTES), ...CULTISTS, "Daemon");
  await table.tracker("addSelected");
  await table.select();
  const rolls = [
    [gm, "Daemon"],
    [two, "Dace"],
    [two, "Brannoc"],
    [one, "Ysolde"],
    [one, "Sefa"],
  ];
  for (const [nth, [page, name]] of rolls.entries()) await table.rollInitiative(page, name, 10 - nth);
  await table.tracker("rollAll", 1, { d10: always(1) });
  // Each is the die and Agility Bonus.
  await poll(() => gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([
    ...[14, 13, 12, 11, 10],
    ...CULTISTS.map(() => 4),
  ]);
  await table.tracker("startCombat");
}

/** The daemon shows itself, the acolytes dig in, and the whole cult fires. */
async function firstRound({ table, gm, one, two }) {
  await table.post((await table.sheet(gm, "Daemon")).locator("[data-perform=frighten]"));
  // Fear 2 makes it 33. Dace fails, and passes with Fate.
  for (const page of [one, one, two]) await table.press(page, "Roll", { d100: [33] });
  await table.press(two, "Roll", { d100: [34] });
  await scriptDice(gm, { d100: [20] });
  await table.press(two, /^Spend Fate/, { d100: [20] });
  expect([await table.read("Dace", "fate.value"), ...(await table.health("Dace"))]).toEqual([2, [13, 0]]);

  await table.tracker("nextTurn");
  await button(await table.sheet(two, "Dace", "combat"), "Take cover").click();
  await table.confirm(two);
  await table.tracker("nextTurn", 2);
  await button(rowNamed(await table.sheet(one, "Ysolde", "combat"), "Laspistol"), "Overwatch").click();
  await table.place(one, 3, 1);
  await table.confirm(one);

  await table.tracker("nextTurn", 2);
  await table.select(...CULTISTS);
  await table.target(gm, "Brannoc", "Dace");
  await weapon(await table.sheet(gm, "Cultist 1"), "Scrap Pistol").click();
  await poll(() => textOf(dialogOf(gm))).toMatch(/4 attackers at Brannoc 25 4 attackers at Dace 25/);
  await screenshot(gm, "fight-mooks-dialog");
  await table.confirm(gm, { d100: [15, 15, 15, 15, 60, 60, 60, 60], d10: always(9) });
  await table.press(two, "Dodge", { d100: [40] });
  await table.press(two, "Take the hit");
  await table.press(two, "Take the hit");
  await table.press(gm, "Apply", { d10: always(9) });
  await screenshot(gm, "fight-mooks-gm");
  await table.select();
  // Each hit is 11. Brannoc dodges one, and the other loses 4 to flak and 4 to Toughness. Dace's sandbags stop both.
  expect(await table.health("Brannoc", "Dace")).toEqual([
    [10, 0],
    [13, 0, "inCover"],
  ]);
  expect(await textOf(rowNamed(await table.sheet(two, "Dace", "combat"), "Sandbags").locator("dd"))).toBe("6");
  await table.tracker("nextRound");
}

async function claw({ table, gm }, damage) {
  await table.target(gm, "Sefa");
  await table.post(weapon(await table.sheet(gm, "Daemon"), "Claws"), { d100: [15], d10: [damage] }, SHIFT);
}

/** The daemon closes under fire, a burst kills, and a grenade leaves three bleeding. */
async function secondRound(play) {
  const { table, gm, one, two } = play;
  await table.move("Daemon", 3, 1);
  await screenshot(one, "fight-overwatch-player");
  expect(await two.getByText("enters the cone").count()).toBe(0);
  await scriptDice(gm, { d100: [90] });
  await table.press(one, "Fire at Daemon");
  // Short range is +10, and overwatch and the melee are −20 each.
  expect(await textOf(lastCard(two))).toMatch(/90 Target 10/);
  await claw(play, 9);
  // A Balanced blade makes it 50.
  await table.press(one, "Parry", { d100: [50] });
  expect(await table.health("Sefa")).toEqual([[13, 0]]);

  await table.tracker("nextTurn");
  await table.target(two, "Cultist 4");
  await weapon(await table.sheet(two, "Dace", "combat"), "Autogun").click();
  await dialogOf(two)
    .getByLabel(/Semi-auto/)
    .check();
  await poll(() => textOf(dialogOf(two).locator("tr.selected [data-odds]").first())).toBe("60%");
  await table.confirm(two, { d100: [34] });
  await table.press(gm, "Roll NPCs", { d100: [99], d10: always(9) });
  await table.press(gm, "Apply");
  // Two degrees are two hits of 12 − 3, and Impact kills at 9 on the body.
  expect(await table.health("Cultist 4")).toEqual([[0, 9, "dead"]]);

  await table.tracker("nextTurn");
  await table.target(two);
  await weapon(await table.sheet(two, "Brannoc", "combat"), "Frag Grenade").click();
  await table.place(two, 12, 3);
  await poll(() => caughtIn(two)).toMatch(/Cultist 3.*Cultist 1.*Cultist 2/);
  await screenshot(two, "fight-grenade-dialog");
  await table.confirm(two, { d100: [15, ...always(45)], d10: always(9) });
  await table.press(gm, "Roll NPCs", { d100: always(45), d10: always(9) });
  await table.press(gm, "Apply");
  // 18 − 3 is 6 past their Wounds: stunned and bleeding, and 9 Fatigue knocks them out.
  expect(await table.health(...NORTH)).toEqual(NORTH.map(() => [0, 6, "bloodLoss", "stunned", "unconscious"]));
  await table.tracker("nextRound", 1, { d100: always(11) });
}

/** Heads go down, a cultist burns, and the daemon and the acolytes draw blood. */
async function thirdRound(play) {
  const { table, gm, one, two } = play;
  await claw(play, 9);
  await table.press(one, "Take the hit");
  await table.press(gm, "Apply");
  // 13, less 4 for Toughness and 1 for primitive leathers.
  expect(await table.health("Sefa")).toEqual([[5, 0]]);

  await table.tracker("nextTurn");
  await button(rowNamed(await table.sheet(two, "Dace", "combat"), "Autogun"), "Suppressing fire").click();
  await table.place(two, 6, 10);
  await table.confirm(two, { d100: [50] });
  await table.press(gm, "Roll NPCs", { d100: always(7) });
  await table.press(gm, "Apply");
  expect(await table.health(...SOUTH)).toEqual(SOUTH.map(() => [9, 0, "pinned"]));

  await table.tracker("nextTurn");
  await weapon(await table.sheet(two, "Brannoc", "combat"), "Flamer").click();
  await table.place(two, 13, 6);
  await table.confirm(two, { d10: [2] });
  // Brannoc is untrained, so Agility needs 50. The flame does 6 − 3.
  await table.press(gm, "Roll NPCs", { d100: always(51), d10: [2] });
  await table.press(gm, "Apply");
  // Only one who has been hurt tests against catching fire.
  await table.press(gm, "Roll all and apply", { d100: always(51) });
  expect(await table.health("Cultist 5")).toEqual([[6, 0, "onFire"]]);

  await table.tracker("nextTurn");
  await table.target(one, "Daemon");
  await weapon(await table.sheet(one, "Ysolde", "powers"), "Force Bolt").click();
  await table.confirm(one, { d10: [10], d100: [15] });
  await table.press(gm, "Roll NPCs", { d100: [99], d10: [8] });
  await table.press(gm, "Apply");
  // The daemon's presence leaves her Willpower Bonus 3. A power meets its Toughness Bonus of 4 only once.
  expect(await table.health("Daemon")).toEqual([[18 - 7, 0]]);

  await table.tracker("nextTurn");
  await weapon(await table.sheet(one, "Sefa", "combat"), "Chainsword").click();
  await table.confirm(one, { d100: [15], d10: [3, 7] });
  await table.press(gm, "Apply");
  // Tearing keeps the 7. With 2 and Strength Bonus it is 13, against twice 4.
  expect(await table.health("Daemon")).toEqual([[11 - 5, 0]]);

  await table.tracker("nextRound", 1, { d100: always(27), d10: always(5) });
  await screenshot(gm, "fight-round-gm");
  await table.press(gm, "Roll all and apply", { d100: always(27) });
  expect(await table.health("Cultist 5", "Cultist 6")).toEqual([
    [4, 0, "onFire"],
    [9, 0, "pinned"],
  ]);
}

/** Sefa takes a critical, a shot is taken back, and the bleeding die. */
async function fourthRound(play) {
  const { table, gm, one, two } = play;
  await claw(play, 9);
  await table.press(one, "Take the hit");
  await table.press(gm, "Apply");
  expect([await table.read("Sefa", "fatigue"), ...(await table.health("Sefa"))]).toEqual([2, [0, 3, "stunned"]]);

  await table.tracker("nextTurn", 2);
  await table.target(two, "Cultist 6");
  await table.post(weapon(await table.sheet(two, "Brannoc", "combat"), "Lasgun"), { d100: [15] }, SHIFT);
  await table.press(gm, "Roll NPCs", { d100: [99], d10: [5] });
  await table.press(gm, "Apply");
  expect(await table.health("Cultist 6")).toEqual([[4, 0, "pinned"]]);
  await table.press(gm, "Undo");
  expect(await table.health("Cultist 6")).toEqual([[9, 0, "pinned"]]);

  await table.tracker("nextRound", 1, { d100: always(10), d10: always(5) });
  // Nobody has fired on them, now that the shot is undone, so they need 26 + 30.
  await table.press(gm, "Roll all and apply", { d100: always(56) });
  expect(await table.health(...SOUTH, "Cultist 5")).toEqual([...SOUTH.map(() => [9, 0]), [2, 0, "onFire"]]);
  for (const health of await table.health(...NORTH)) expect(health).toContain("dead");
}

/** The daemon kills Sefa, who burns Fate, and Dace breaks cover. */
async function fifthRound(play) {
  const { table, gm, one } = play;
  await claw(play, 7);
  await table.press(gm, "Apply");
  expect((await table.health("Sefa"))[0]).toEqual(expect.arrayContaining([0, 9, "dead"]));
  await table.press(one, /^Burn a point/);
  const [sefa] = await table.health("Sefa");
  expect([sefa.includes("dead"), sefa.includes("unconscious"), await table.read("Sefa", "fate.max")]).toEqual([
    false,
    true,
    2,
  ]);

  await table.tracker("nextTurn");
  await table.move("Dace", 2, 4);
  expect([await table.health("Dace"), await gm.evaluate(() => game.combat.round)]).toEqual([[[13, 0]], 5]);
  await table.sheet(one, "Sefa", "combat");
  await screenshot(one, "fight-end");
}

scenario(
  "four acolytes fight eight cultists and a daemon for five rounds",
  async ({ join }) => {
    const [gm, one, two] = await Promise.all(["Gamemaster", "Player", "Player 2"].map((user) => join(user, LAPTOP)));
    const play = { table: new Skirmish(gm, one, two), gm, one, two };
    for (const stage of [muster, firstRound, secondRound, thirdRound, fourthRound, fifthRound]) await stage(play);
  },
  { world, generations: [14] },
);
