import { expect } from "vitest";
import { scenario, screenshot, scriptDice } from "../support/browser.ts";
import { playing, shows, sitDown } from "./wargame-table.ts";

const [VARRUS, IXTHEL] = ["Codicier Varrus", "Magus Ixthel"];

scenario(
  "two players play a turn of the Advanced Psychic System",
  async ({ join }) => {
    const { gm, first, second, card, click, unit, nextRound } = await sitDown(join, VARRUS, IXTHEL);
    const points = async (name) => (await unit(name)).psychicPoints.value;
    await nextRound();
    expect(await gm.locator("#chat .psykana.card").count()).toBe(0);

    // Scan goes unopposed and stays in play. A second power must wait for the next phase.
    await first.cast("Scan", null, [2, 3]);
    await screenshot(second.page, "advanced-psychic-offer");
    await click(second.page, "Decline");
    await shows(second.sheet, "Opposing powers in play");
    await first.open("Lightning Arc", "Cult Mob");
    await shows(first.dialog, "Only one power may be attempted in a phase");
    await second.press("Next phase");
    await shows(first.sheet, "First side: Shooting");

    // The nullify fails, and the bolt kills a cultist once the GM agrees.
    await shows(first.dialog.locator("[data-odds=success]"), "83");
    await screenshot(first.page, "advanced-psychic-dialog");
    await first.roll([4, 4]);
    await scriptDice(gm, { d6: [6, 5, 4, 4] });
    await click(second.page, "Nullify");
    expect((await unit("Cult Mob")).wounds.value).toBe(10);
    await click(gm, "Apply");
    expect([(await unit("Cult Mob")).wounds.value, await points(VARRUS)]).toEqual([9, 2]);
    await screenshot(gm, "advanced-psychic-gm");

    await first.press("Next phase");
    await first.press("Next phase");
    await shows(second.sheet, "Second side: Movement");
    await scriptDice(second.page, { d6: [1, 2] });
    await second.press("Nullify");
    await click(gm, "Apply");
    expect((await unit(VARRUS)).effects).toEqual([]);

    // A double 1 casts Hellfire and draws a peril. The squad's own player rolls its saves.
    await second.press("Next phase");
    await second.cast("Hellfire", "Battle Squad", [1, 1, 1, 1], { placed: true });
    await shows(card(second.page), "Daemonic Attack, Strength 1");
    await scriptDice(gm, { d3: [2], d6: [6, 6, 6, 6] });
    await click(first.page, "Decline");
    await scriptDice(first.page, { d6: [2, 3] });
    await screenshot(first.page, "advanced-psychic-save");
    await click(first.page, "Roll");
    await click(gm, "Apply");
    expect([(await unit("Battle Squad")).wounds.value, await points(IXTHEL)]).toEqual([4, 3]);
    await click(gm, "Undo");
    expect([(await unit("Battle Squad")).wounds.value, await points(IXTHEL)]).toEqual([5, 5]);

    await second.press("Next phase");
    await shows(first.sheet, "Second side: Assault");
    await nextRound();
    await shows(first.sheet, "First side: Movement");
    expect(await points(VARRUS)).toBe(5);
    await first.press("Profile");
    await screenshot(first.page, "advanced-psychic-profile");
  },
  { world: playing("Advanced Psychic System") },
);
