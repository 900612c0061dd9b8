import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, screenshot } from "../support/browser.ts";
import { empty, look, warning } from "../support/empty-world.ts";
import { addStep, closeWindows, enter, LAPTOP, openSheet, poll, textOf } from "../support/interface.ts";

scenario(
  "a statistic or a range is understood, or refused at its field",
  async ({ join }) => {
    const gm = await join("Gamemaster", LAPTOP);
    const sheet = gm.locator(".psykana.item");
    const open = (type) =>
      gm.evaluate(async (type) => void (await Item.create({ name: type, type }, { renderSheet: true })), type);
    const stored = () => gm.evaluate(() => game.items.contents.at(-1).toObject().system);
    await open("dhPower");
    await enter(sheet, "system.range", "30 m");
    await addStep(sheet, ".consequences", "test");
    for (const [typed, stat] of [
      ["Intimidate", "intimidate"],
      ["WP", "willpower"],
    ]) {
      await enter(sheet, "system.consequences.0.stat", typed);
      await poll(stored).toMatchObject({ range: "30", consequences: [{ stat }] });
    }
    await enter(sheet, "system.consequences.0.stat", "Wilpower");
    await sheet.getByText("“Wilpower” is not a characteristic or a skill.").waitFor();
    await look(gm, "refused-statistic");
    await closeWindows(gm);

    const byMacro = (stat) =>
      gm.evaluate(
        async (stat) =>
          void (await game.items.contents[0].update({
            "system.range": "2 km",
            "system.consequences": [{ do: "test", stat }],
          })),
        stat,
      );
    await byMacro("Luck");
    await warning(gm, "“Luck” is not a characteristic or a skill.");
    expect(await stored()).toMatchObject({ range: "30", consequences: [{ stat: "willpower" }] });
    await byMacro("Ag");
    expect(await stored()).toMatchObject({ range: "2000", consequences: [{ stat: "agility" }] });

    await open(RULESETS.find(({ id }) => id === "advanced-psychic").power);
    await enter(sheet, "system.range", '12"');
    await poll(stored).toMatchObject({ range: 12 });
    await enter(sheet, "system.range", "30 m");
    await sheet.getByText("This must be a whole number").waitFor();
    expect(await stored()).toMatchObject({ range: 12 });
  },
  empty,
);

scenario(
  "a second copy of a skill and 99 of 14 Wounds are refused, and a new maximum is filled",
  async ({ join }) => {
    const gm = await join("Gamemaster", LAPTOP);
    await gm.evaluate(
      async () => void (await Actor.create({ name: "Novice", type: "dhCharacter" }, { renderSheet: true })),
    );
    const sheet = gm.locator(".psykana.actor");
    const wounds = () => gm.evaluate(() => game.actors.contents[0].system.wounds);
    await enter(sheet, "system.wounds.max", 14);
    await poll(wounds).toEqual({ value: 14, max: 14 });
    await enter(sheet, "system.wounds.value", 99);
    await poll(() => textOf(sheet.getByRole("alert"))).toBe("Wounds: 99 is more than the maximum of 14.");
    await screenshot(gm, "refused-wounds");
    await gm.evaluate(async () => void (await game.actors.contents[0].update({ "system.wounds.value": 15 })));
    await warning(gm, "Wounds: 15 is more than the maximum of 14.");
    expect(await wounds()).toEqual({ value: 14, max: 14 });

    const names = () => gm.evaluate(() => game.actors.contents[0].items.map(({ name }) => name));
    await sheet.locator("button[data-tab=skills]").click();
    await sheet.locator("[data-action=addItem][data-type=dhSkill]").click();
    await gm.getByRole("button", { name: "Add Dodge" }).click();
    await gm.locator(".picker").getByText("Has it").waitFor();
    await gm.getByRole("button", { name: "Add Dodge" }).click();
    await warning(gm, "Novice already has Dodge.");
    await gm.evaluate(async () => {
      const [skill, knife] = [
        { name: "Trade", type: "dhSkill" },
        { name: "Knife", type: "dhWeapon" },
      ];
      const [trade] = await game.actors.contents[0].createEmbeddedDocuments("Item", [skill, skill, knife, knife]);
      await trade.update({ name: "Dodge" });
    });
    expect(await names()).toEqual(["Dodge", "Trade", "Knife", "Knife"]);
  },
  empty,
);

scenario("a collapse from Fatigue has an icon", async ({ join }) => {
  const player = await join("Player");
  const img = await player.evaluate(async () => {
    await game.user.character.perform("gain", { counter: "fatigue", amount: "4" });
    await game.system.api.catchUp();
    const [{ img }] = game.user.character.system.effects;
    return [img, (await fetch(img)).status];
  });
  expect(img).toEqual(["systems/psykana/icons/tired-eye.svg", 200]);
});

scenario("the picker opens at the heading that was clicked, and searches descriptions", async ({ join }) => {
  const player = await join("Player", LAPTOP);
  const sheet = await openSheet(player);
  await sheet.locator("[data-action=addItem][data-heading=Pyromancy]").click();
  const picker = player.locator(".psykana.picker");
  const top = async (selector) => (await picker.locator(selector).boundingBox()).y;
  await poll(async () => Math.abs((await top("[data-heading=Pyromancy]")) - (await top(".scroller")))).toBeLessThan(2);
  await look(player, "picker-heading");
  await picker.getByRole("searchbox").fill("strange gravity");
  await poll(() => picker.locator(".row .name").allInnerTexts()).toEqual(["Wall Walk"]);
});
