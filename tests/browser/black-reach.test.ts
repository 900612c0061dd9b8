import { expect } from "vitest";
import { scenario, screenshot, scriptDice } from "../support/browser.ts";
import { playing, shows, sitDown } from "./wargame-table.ts";

const [CALDUS, ZOGROT] = ["Brother Caldus", "Old Zogrot"];
const world = playing("Heroes of Black Reach");

scenario(
  "two players play a turn of Heroes of Black Reach",
  async ({ join }) => {
    const { gm, first, second, card, click, unit } = await sitDown(join, CALDUS, ZOGROT);
    const markers = async (name) => (await unit(name)).suppressed.value;

    await first.open("Ill Omen", ZOGROT);
    await shows(first.dialog.locator("[data-odds=perils]"), "50");
    await screenshot(first.page, "black-reach-dialog");
    await first.roll([3, 1]);
    await shows(card(first.page), "Backlash");
    await click(gm, "Apply");
    expect(await unit(CALDUS)).toMatchObject({
      suppressed: { value: 4 },
      statuses: expect.arrayContaining(["suppressed"]),
    });
    expect((await unit(ZOGROT)).statuses).toEqual(["powerMarker"]);
    await shows(first.sheet, "1 of 2 uses left");
    await shows(second.sheet.locator(".stat", { hasText: "Defence" }), "4");
    await screenshot(first.page, "black-reach-peril");

    await first.open("Iron Sinew", "Bolter Team");
    await shows(first.dialog, "only one power in its activation");
    await first.dialog.locator("[data-action=close]").click();

    await second.cast("Battering Wave", "Bolter Team", [5]);
    await scriptDice(first.page, { d6: [2] });
    await click(first.page, "Roll");
    await click(gm, "Apply");
    expect([await markers(ZOGROT), await markers("Bolter Team")]).toEqual([1, 1]);

    await second.press("Supply phase");
    expect(await Promise.all([CALDUS, ZOGROT, "Bolter Team"].map(markers))).toEqual([3, 0, 0]);
    expect((await unit("Bolter Team")).statuses).toEqual([]);
    expect(await card(gm).innerText()).not.toMatch(/Greenskin Mob/);
    await click(gm, "Undo");
    expect(await Promise.all([CALDUS, ZOGROT, "Bolter Team"].map(markers))).toEqual([4, 1, 1]);
    await second.press("Supply phase");
    await screenshot(gm, "black-reach-gm");

    // Caldus is crushed, and his marker leaves Zogrot.
    await gm.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .update({ "system.wounds.value": 1 })
          .then(() => {}),
      CALDUS,
    );
    await second.cast("Crushing Grip", CALDUS, [6, 2]);
    await click(gm, "Apply");
    expect((await unit(CALDUS)).statuses).toContain("dead");
    await shows(second.sheet.locator(".stat", { hasText: "Defence" }), "5");
    await screenshot(second.page, "black-reach-eliminated");
  },
  { world },
);

scenario(
  "a Primaris power comes and goes with its discipline, and edits by hand reach the token",
  async ({ join }) => {
    const { first, unit, settle } = await sitDown(join, CALDUS, ZOGROT);
    await first.sheet.locator("[data-action=addItem]").click();
    await first.page.getByRole("button", { name: "Add Guided Aim" }).click();
    await expect.poll(async () => (await unit(CALDUS)).powers).toContain("Calm Foretold");
    await screenshot(first.page, "black-reach-primaris");

    await first.page.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .items.getName("Ill Omen")
          .delete()
          .then(() => {}),
      CALDUS,
    );
    await expect.poll(async () => (await unit(CALDUS)).powers).not.toContain("Calm Foretold");

    const count = first.sheet.getByLabel("Suppressed", { exact: true });
    await count.fill("2");
    await count.blur();
    await settle();
    await expect.poll(async () => (await unit(CALDUS)).statuses).toEqual(["suppressed"]);
  },
  { world },
);
