import { expect } from "vitest";
import { packUuid } from "../../module/rules/core/ids.ts";
import { scenario } from "../support/browser.ts";
import { addStep, closeWindows, drop, enter, openSheet, poll, rowNamed, textOf } from "../support/interface.ts";
import { PSYKER } from "../support/party.ts";

const character = (page) => page.evaluate(() => game.user.character.toObject());
const itemNamed = async (page, name) => (await character(page)).items.find((item) => item.name === name);

scenario("a GM builds a power with forms, and a bad formula stays at its field unsaved", async ({ join }) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(
    async () => void (await (await Item.create({ name: "Cinder", type: "dhPower" })).sheet.render({ force: true })),
  );
  const sheet = gm.locator(".psykana.item");
  const stored = () => gm.evaluate(() => game.items.getName("Cinder").toObject().system);
  await enter(sheet, "system.threshold", 11);
  await sheet.getByLabel("Discipline").selectOption("pyromancy");
  await addStep(sheet, "system.consequences", "targets");
  await addStep(sheet, "system.consequences.0.then", "damage");
  await addStep(sheet, "system.consequences.0.then", "effect");
  await enter(sheet, "system.consequences.0.then.0.amount", "2d + 1");
  await poll(() => textOf(sheet.locator(".field .problem"))).toContain("“2d + 1” is not a formula");

  await sheet.locator('[data-action=addEntry][data-list$="then.1.modifiers"]').click();
  await enter(sheet, "system.consequences.0.then.1.modifiers.0.stat", "weapon skill");
  await sheet.getByRole("button", { name: "Move Damage down" }).click();
  await poll(async () => (await stored()).consequences[0].then).toMatchObject([
    { do: "effect", modifiers: [{ stat: "weaponSkill" }] },
    { do: "damage", amount: "1" },
  ]);
  await poll(() => sheet.locator("[aria-invalid]").getAttribute("name")).toBe("system.consequences.0.then.1.amount");
  expect(await sheet.locator("[aria-invalid]").inputValue()).toBe("2d + 1");

  await sheet.getByRole("button", { name: "Remove Lasting effect" }).click();
  await poll(() => sheet.locator(".step").count()).toBe(2);
  await addStep(sheet, "system.consequences", "summon");
  const creature = packUuid("dark-heresy-characters", "Actor", "cultist");
  await drop(sheet.locator(".is-link"), { type: "Actor", uuid: creature });
  await poll(() => sheet.locator(".is-link select").inputValue()).toBe(creature);
  await sheet.locator("[aria-invalid]").fill("2d10 + @wb");
  await closeWindows(gm);
  expect(await stored()).toMatchObject({
    threshold: 11,
    discipline: "pyromancy",
    consequences: [
      { do: "targets", then: [{ do: "damage", amount: "2d10 + @wb" }] },
      { do: "summon", creature },
    ],
  });
});

scenario("a GM gives a table's rows consequences, and is told of its gap", async ({ join }) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(async () => {
    const row = (name, range) => ({ type: "text", name, range });
    await RollTable.create({ name: "Omens", formula: "1d6", results: [row("Crows", [1, 2]), row("Frost", [5, 6])] });
    ui.sidebar.changeTab("tables", "primary");
  });
  await gm.locator("#tables [data-entry-id]", { hasText: "Omens" }).click({ button: "right" });
  await gm.locator("#context-menu").getByText("Edit rows and consequences").click();
  const editor = gm.locator(".table-editor");
  await editor.getByLabel("Ruleset").selectOption("dark-heresy");
  expect(await textOf(editor.getByRole("alert"))).toBe("The table Omens has no row for 3–4.");
  await editor.getByRole("button", { name: "5–6 Frost" }).click();
  await addStep(editor, ".consequences", "counter");
  await editor.getByLabel("Counter", { exact: true }).selectOption("insanity");
  await editor.getByLabel("Amount").fill("1d5");
  await editor.getByLabel("Amount").press("Enter");
  const frost = () =>
    gm.evaluate(() => game.tables.getName("Omens").results.getName("Frost").flags.psykana.consequences);
  await poll(frost).toEqual([{ do: "counter", counter: "insanity", amount: "1d5" }]);
  await gm.evaluate(() =>
    game.tables
      .getName("Omens")
      .results.getName("Crows")
      .update({ range: [1, 4] })
      .then(() => {}),
  );
  await poll(() => editor.getByRole("alert").count()).toBe(0);

  await closeWindows(gm);
  await gm.evaluate(() =>
    game.tables
      .getName("Omens")
      .sheet.render({ force: true })
      .then(() => {}),
  );
  await gm.locator(".roll-table-sheet [data-action=toggleControls]").click();
  await gm.getByText("Edit rows and consequences").locator("visible=true").click();
  await poll(() => textOf(editor.locator(".step").last())).toBe("5–6 Frost Counter");
});

scenario("the picker shows this psyker's odds and records how a power was gained", async ({ join }) => {
  const player = await join("Player");
  const sheet = await openSheet(player);
  await sheet.locator("[data-action=addItem][data-type=dhPower]").first().click();
  const picker = player.locator(".psykana.picker");
  await poll(() => picker.locator(".row").count()).toBe(82);
  await picker.getByRole("searchbox").fill("PYRO fire");
  await poll(() => picker.locator("h2").allTextContents()).toEqual(["Pyromancy"]);
  const known = picker.locator(".row", { hasText: "Fire Bolt" });
  expect(await textOf(known)).toContain("Has it");
  expect(await textOf(known.locator(".chance b"))).toBe(
    await textOf(rowNamed(sheet, "Fire Bolt").locator(".chance b")),
  );

  await picker.locator("[name=gained]").selectOption("event");
  await picker.getByRole("button", { name: "Add Fire Storm" }).dblclick();
  await picker.locator(".row", { hasText: "Fire Storm" }).getByText("Has it").waitFor();
  const storms = (await character(player)).items.filter(({ name }) => name === "Fire Storm");
  expect(storms).toMatchObject([{ system: { gained: "event", identifier: "fire-storm" } }]);
  await picker.getByRole("button", { name: "New blank" }).click();
  expect(await player.locator('.psykana.item [name="system.threshold"]').inputValue()).toBe("");
});

scenario("the sheet edits its source, takes drops, and keeps what is being typed", async ({ join }) => {
  const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
  const sheet = await openSheet(player);
  await sheet.locator('[name="system.wounds.value"]').fill("7");
  await gm.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .update({ "system.insanity": 5 })
        .then(() => {}),
    PSYKER,
  );
  await poll(() => sheet.locator('[name="system.insanity"]').inputValue()).toBe("5");
  await sheet.getByRole("button", { name: "Edit mode" }).click();
  await enter(sheet, "system.characteristics.willpower", 52);
  await enter(sheet, "system.psyRating", 99);
  await poll(() => textOf(sheet.getByRole("alert"))).toBe("Psy Rating: This must be a whole number from 0 to 20.");
  expect((await character(player)).system).toMatchObject({
    ...{ wounds: { value: 7, max: 12 }, insanity: 5, psyRating: 4 },
    characteristics: { willpower: 52 },
  });
  await sheet.getByRole("button", { name: "Edit mode" }).click();

  await drop(sheet.locator(".tab.active"), {
    type: "Item",
    uuid: packUuid("dark-heresy-powers", "Item", "force-bolt"),
  });
  expect(await rowNamed(sheet, "Force Bolt").getAttribute("draggable")).toBe("true");
  await sheet.getByRole("button", { name: "More for Force Bolt" }).press("Enter");
  await player.locator("#context-menu").getByText("Delete").click();
  await player.locator(".dialog [data-action=yes]").click();
  await poll(() => itemNamed(player, "Force Bolt")).toBeUndefined();

  await sheet.locator("nav [data-tab=combat]").press("Enter");
  await rowNamed(sheet, "Laspistol").getByRole("checkbox").uncheck();
  await poll(async () => (await itemNamed(player, "Laspistol")).system.equipped).toBe(false);

  await sheet.locator("nav [data-tab=notes]").click();
  await sheet.locator("prose-mirror button.toggle").click();
  await sheet.locator(".ProseMirror").fill("Owes the Sergeant a drink.");
  await gm.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .update({ "system.insanity": 6 })
        .then(() => {}),
    PSYKER,
  );
  await poll(() => sheet.locator('[name="system.insanity"]').inputValue()).toBe("6");
  await closeWindows(player);
  expect((await character(player)).system.notes).toContain("Owes the Sergeant a drink.");
});

scenario("an observer can look but not act, and a limited view shows only name and picture", async ({ join }) => {
  const [second, gm] = await Promise.all([join("Player 2"), join("Gamemaster")]);
  const allow = async (level) => {
    const ownership = { [await second.evaluate(() => game.user.id)]: level };
    await gm.evaluate(
      ([name, ownership]) =>
        game.actors
          .getName(name)
          .update({ ownership })
          .then(() => {}),
      [PSYKER, ownership],
    );
    await poll(() => second.evaluate((name) => game.actors.getName(name).permission, PSYKER)).toBe(level);
  };
  await allow(2);
  const sheet = await openSheet(second, PSYKER);
  expect(await sheet.locator("[data-perform], [data-action=addItem], input:enabled").count()).toBe(0);
  await sheet.locator("nav [data-tab=combat]").click();
  await rowNamed(sheet, "Laspistol").waitFor();
  await allow(1);
  await poll(() =>
    sheet
      .locator(".window-content")
      .textContent()
      .then((text) => text.trim()),
  ).toBe(PSYKER);
});

scenario("create dialogs offer the default ruleset first", async ({ join }) => {
  const gm = await join("Gamemaster");
  await gm.evaluate(async () => {
    await game.settings.set("psykana", "ruleset", "imperium");
    void Item.createDialog();
  });
  await poll(() => gm.locator(".dialog [name=type]").inputValue()).toBe("imperiumPower");
  expect(await gm.locator(".dialog optgroup").first().getAttribute("label")).toBe("Imperium");
});
