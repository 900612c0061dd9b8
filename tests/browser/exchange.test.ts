import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { EXPORTS } from "../exchange/support.ts";
import { ready, scenario, screenshot, scriptDice } from "../support/browser.ts";
import { expectAccessible } from "../support/cell.ts";

const POWERS = `Name;Threshold;Focus Time;Sustained;Description;Page
Cold Lantern;12;Full Action;Yes;Lamps dim <img src=x onerror=alert(1)>;p. 4
Déjà Entendu;8;Half Action;No;One hears it again.;p. 5`;
const OMENS = "Roll\tEffect\n01–05\tFrost: Rime spreads.\n06–74\tSilence: All is still.\n75+\tBells: They toll.";

const file = (name, text, encoding: BufferEncoding = "utf8") => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});
const call = (page, method, request) =>
  page.evaluate(([name, given]) => game.system.api[name](given), [method, request]);
const powersIn = (page) => page.evaluate(() => game.items.map(({ name, system }) => [name, system.threshold]).sort());

/** Everything that an import could touch. */
const worldOf = (page) =>
  page.evaluate(() => {
    const tidy = (key, value) => {
      if (key === "_stats") return undefined;
      return Array.isArray(value) && value[0]?._id ? value.toSorted((a, b) => a._id.localeCompare(b._id)) : value;
    };
    const sources = [...game.items, ...game.tables, ...game.actors].map((document) => document.toObject());
    return JSON.parse(JSON.stringify(sources, tidy));
  });

async function open(page, directory) {
  await page.click(`#sidebar-tabs [data-tab=${directory}]`);
  await page.locator(`#${directory} .psykana-exchange-button`).press("Enter");
  const window = page.locator("#psykana-exchange");
  await window.waitFor();
  return window;
}

const shows = (locator) =>
  expect.poll(() => locator.allInnerTexts().then((texts) => texts.join("\n")), { timeout: 30_000 });

async function write(window) {
  await window.locator("[type=submit]:enabled").press("Enter");
  await shows(window.locator(".messages")).toContain("Imported:");
}

const look = (page, window, name) =>
  expectAccessible(page, "#psykana-exchange", (theme) => screenshot(window, `exchange-${name}-${theme}`));

const ONE_GENERATION = { generations: [14] };

scenario("powers are previewed, imported, and never overwritten unasked", async ({ join, generation }) => {
  const gm = await join("Gamemaster");
  const window = await open(gm, "items");
  const choose = (...args: Parameters<typeof file>) => window.locator("[type=file]").setInputFiles(file(...args));

  await choose("old.csv", POWERS, "latin1");
  await shows(window.locator(".messages")).toContain("CSV UTF-8");
  await choose("mine.csv", POWERS.replace(";8;", ";eight;"));
  await shows(window.locator("#psykana-exchange-problems li")).toMatch(/Row 3\s+Threshold\s+“eight”/);
  expect(await window.locator("[type=submit]").isDisabled()).toBe(true);
  if (generation === 14) await look(gm, window, "problems");

  await choose("mine.csv", POWERS);
  await window.locator("[type=submit]:enabled").waitFor();
  await shows(window.locator("#psykana-exchange-leftOut")).toContain("Page");
  expect(await powersIn(gm)).toEqual([]);
  await write(window);
  const lantern = await gm.evaluate(() => game.items.getName("Cold Lantern").toObject());
  expect(lantern.system).toMatchObject({
    ...{ focusTime: "fullAction", sustainable: true },
    description: "<p>Lamps dim &lt;img src=x onerror=alert(1)&gt;</p>",
  });

  await window.locator("textarea").fill("Name,Threshold\ncold lantern,20\nDeja Entendu,21");
  await window.locator("[name=clashes]").selectOption("skip");
  await window.getByLabel("What to do with cold lantern").selectOption("replace");
  await window.locator("[type=submit]:enabled").waitFor();
  await shows(window.locator(".changes")).toContain("Threshold: 12 → 20");
  if (generation === 14) await look(gm, window, "clashes");
  await write(window);
  expect(await gm.evaluate((id) => game.items.get(id).toObject().system, lantern._id)).toEqual({
    ...lantern.system,
    threshold: 20,
  });

  await window.locator("textarea").fill("Name,Threshold\nDéjà Entendu,30");
  await write(window);
  expect(await powersIn(gm)).toEqual([
    ["Déjà Entendu (2)", 30],
    ["Déjà Entendu", 8],
    ["cold lantern", 20],
  ]);
});

scenario("a player imports a power onto their own psyker, and manifests it", async ({ join }) => {
  const player = await join("Player");
  const window = await open(player, "items");
  expect(await window.locator("[name=actor] option").allInnerTexts()).not.toContain("The world");
  await window.locator("[name=actor]").selectOption(await player.evaluate(() => game.user.character.uuid));
  await window.locator("textarea").fill(POWERS);
  await write(window);
  const manifest = async () =>
    (await game.user.character.items.getName("Cold Lantern").manifest({ dialog: false })).outcome;
  expect(await player.evaluate(manifest)).toMatchObject({ threshold: 12 });
  expect(await call(player, "importDocuments", { kind: "tables", source: OMENS })).toBeUndefined();
});

scenario(
  "a supplement arrives with our mechanics, and its adversary carries the world's weapon",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const window = await open(gm, "items");
    await window.locator("textarea").fill("Name,Threshold,Range\nCompel,15,\nKind Hand,10,Touch");
    await shows(window.locator("#psykana-exchange-entries .badge")).toMatch(/^With mechanics$/i);
    await look(gm, window, "mechanics");
    await window.locator("[name=mechanics]").uncheck();
    await shows(window.locator("#psykana-exchange-entries .badge")).toBe("");
    await window.locator("[name=mechanics]").check();
    await shows(window.locator("#psykana-exchange-entries .badge")).toMatch(/^With mechanics$/i);
    await write(window);
    expect(await gm.evaluate(() => game.items.getName("Compel").toObject().system)).toMatchObject({
      threshold: 15,
      consequences: [{ do: "choose" }],
    });

    await window.locator("[name=kind]").selectOption("weapons");
    await window
      .locator("textarea")
      .fill("Name,Class,Range,RoF,Dam,Clip,Wt\nRivet Gun,Basic,40m,S/3/-,1d10+3 I,12,1.5kg");
    await write(window);
    await window.locator("[name=kind]").selectOption("adversaries");
    await window
      .locator("textarea")
      .fill("Name;BS;Wounds;Skills;Traits;Weapons\nRigger;40;11;Dodge +10;Fear 2, Reeks of Oil;Rivet Gun");
    await shows(window.locator("#psykana-exchange-notes")).toContain("Reeks of Oil");
    await look(gm, window, "adversary");
    await write(window);
    await scriptDice(gm, { d100: [80] });
    const carried = await gm.evaluate(async () => {
      const actor = game.actors.getName("Rigger");
      await actor.perform("attack", { item: actor.items.getName("Rivet Gun").id });
      return [actor.items.map(({ name }) => name), actor.items.getName("Rivet Gun").system.clip.value];
    });
    expect(carried).toEqual([["Dodge", "Fear (2)", "Reeks of Oil", "Rivet Gun"], 11]);

    const from = await gm.evaluate(() => game.actors.getName("Rigger").uuid);
    const source = await call(gm, "exportCsv", { kind: "adversaries", from });
    const { entries } = await call(gm, "previewImport", { kind: "adversaries", source });
    expect(entries).toMatchObject([{ clash: from, changes: [] }]);
  },
  ONE_GENERATION,
);

scenario("a pasted table can be drawn, replaced in place and exported", async ({ join, generation }) => {
  const gm = await join("Gamemaster");
  const window = await open(gm, "tables");
  await window.locator("[name=name]").fill("Omens");
  await window.locator("textarea").fill(OMENS);
  await write(window);
  const uuid = await gm.evaluate(() => game.tables.getName("Omens").uuid);

  const source = "Table,Roll,Effect,Link\nOmens,1-6,Worse,Dooms\nDooms,1-6,Ruin: All falls.,";
  expect(await call(gm, "importDocuments", { kind: "tables", source, clashes: "replace" })).toMatchObject({
    replaced: [uuid],
  });
  const drawn = await gm.evaluate(async (table) => {
    const actor = game.users.getName("Player").character;
    return (await game.system.api.draw(table, { actor })).outcome.draws.map(({ name }) => name);
  }, uuid);
  expect(drawn).toEqual(["Worse", "Ruin"]);

  await window.getByRole("button", { name: "Export" }).press("Enter");
  await window.locator("[name=from]").waitFor();
  if (generation === 14) await look(gm, window, "export");
  const [download] = await Promise.all([gm.waitForEvent("download"), window.locator("[type=submit]").press("Enter")]);
  const saved = readFileSync(await download.path(), "utf8");
  await gm.evaluate(() => RollTable.deleteDocuments(game.tables.map(({ id }) => id)));
  expect((await call(gm, "importDocuments", { kind: "tables", source: saved })).created).toHaveLength(2);
  expect(await call(gm, "exportCsv", { kind: "tables" })).toBe(saved);
});

scenario("a character from another system arrives ready to manifest", async ({ join, generation }) => {
  const gm = await join("Gamemaster");
  const window = await open(gm, "actors");
  const source = JSON.stringify(EXPORTS.flat);
  await window.locator("[type=file]").setInputFiles(file("fvtt-Actor-ysolde.json", source));
  await window.getByLabel("Cold Lantern: Threshold").pressSequentially("14", { delay: 400 });
  await window.locator("[type=submit]:enabled").waitFor();
  if (generation === 14) await look(gm, window, "character");
  await write(window);
  await scriptDice(gm, { d10: Array(10).fill(1) }); // A nine brings phenomena, one of which jams the lasgun.
  const thresholds = await gm.evaluate(async () => {
    const { items } = game.actors.getName("Ysolde Marr");
    const card = await items.getName("Cold Lantern").manifest({ dialog: false, override: true });
    return [card.outcome.threshold, items.getName("FIRE BOLT").system.threshold, items.size];
  });
  expect(thresholds).toEqual([14, 11, 8]);
  await scriptDice(gm, { d100: [80] });
  const roundsLeft = await gm.evaluate(async () => {
    const actor = game.actors.getName("Ysolde Marr");
    await actor.perform("attack", { item: actor.items.getName("Lasgun").id });
    return actor.items.getName("Lasgun").system.clip.value;
  });
  expect(roundsLeft).toBe(6);

  const [{ key }] = (await call(gm, "previewImport", { kind: "characters", source })).questions;
  await call(gm, "importDocuments", { kind: "characters", source, answers: { [key]: 9 }, clashes: "replace" });
  expect(
    await gm.evaluate(() => game.actors.getName("Ysolde Marr").items.getName("Cold Lantern").system.threshold),
  ).toBe(9);
});

scenario(
  "the compendia export and import again unchanged, and HTML is sanitised",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const rulesets = await gm.evaluate(() => Object.keys(game.settings.settings.get("psykana.ruleset").choices));
    for (const ruleset of rulesets) {
      for (const kind of ["powers", "tables"]) {
        const source = await call(gm, "exportCsv", { kind, ruleset, from: "compendium" });
        await call(gm, "importDocuments", { kind, ruleset, source });
        expect(await call(gm, "exportCsv", { kind, ruleset })).toBe(source);
      }
    }
    const source = 'Name\tDescription (HTML)\nTrap\t<p onclick="x()">A <b>bold</b> one<script>x()</script></p>';
    const { entries } = await call(gm, "previewImport", { kind: "powers", source });
    expect(entries[0].data.system.description).toBe("<p>A <b>bold</b> one</p>");
  },
  ONE_GENERATION,
);

const many = (count) => `Name,Threshold\n${Array.from({ length: count }, (_, index) => `Power ${index},5`).join("\n")}`;

scenario(
  "a long import keeps its preview short and shows progress, and a huge one is refused",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(() =>
      new (game.settings.menus.get("psykana.exchange").type)().render({ force: true }).then(() => {}),
    );
    const window = gm.locator("#psykana-exchange");
    await window.locator("[type=file]").setInputFiles(file("huge.csv", "x".repeat(5 * 2 ** 20 + 1)));
    await shows(window.locator(".messages")).toContain("larger than 5 MB");

    await window.locator("textarea").evaluate(
      (field, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      `Name\tDescription (HTML)\nA\t${"<b>x</b>".repeat(7000)}`,
    );
    await shows(window.locator(".messages")).toContain("more than 50000 characters");

    await window.locator("[type=file]").setInputFiles(file("long.csv", many(1000)));
    await shows(window.locator("#psykana-exchange-entries .empty")).toBe("And 900 more.");
    await window.evaluate((element) => {
      globalThis.seen = new Set();
      const note = () => globalThis.seen.add(element.querySelector("progress")?.position);
      new MutationObserver(note).observe(element, { subtree: true, attributes: true, childList: true });
    });
    await write(window);
    expect(await gm.evaluate(() => [...globalThis.seen].some((part) => part > 0 && part < 1))).toBe(true);
    expect(await powersIn(gm)).toHaveLength(1000);
  },
  ONE_GENERATION,
);

scenario(
  "an import that fails at any write leaves the world as it was",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    const actor = structuredClone(EXPORTS.flat);
    await call(gm, "importDocuments", { kind: "powers", source: many(2) });
    await call(gm, "importDocuments", { kind: "characters", source: JSON.stringify(actor) });
    await gm.evaluate(() =>
      RollTable.create({ name: "Omens", results: [{ name: "Old", range: [1, 6] }] }).then(() => {}),
    );
    actor.system.corruption = 50;
    actor.items[1].system.effect = "Changed.";
    actor.items.push({ name: "Spasm", type: "psychicPower", system: {} });
    const before = await worldOf(gm);

    for (const [request, writes] of [
      [{ kind: "powers", source: many(53).replaceAll(",5", ",6") }, 3],
      [{ kind: "tables", name: "Omens", source: OMENS }, 3],
      [{ kind: "characters", source: JSON.stringify(actor) }, 3],
    ] as const) {
      for (let skip = 0; skip < writes; skip++) {
        for (const after of [false, true]) {
          server.failWrites({ skip, times: 1, after });
          expect(await call(gm, "importDocuments", { ...request, clashes: "replace" })).toBeUndefined();
          expect(await worldOf(gm)).toEqual(before);
        }
      }
    }

    server.failWrites({ skip: 1 });
    await call(gm, "importDocuments", { kind: "powers", source: many(203), clashes: "skip" });
    await shows(gm.locator(".notification")).toContain("not all of it could be taken back");
    server.failWrites(null);
    await gm.evaluate(() => Item.deleteDocuments(game.items.contents.slice(2).map(({ id }) => id)).then(() => {}));

    await gm.evaluate(() => Hooks.on("preCreateItem", ({ name }) => name !== "Power 3"));
    const window = await open(gm, "items");
    await window.locator("textarea").fill(many(5));
    await window.locator("[type=submit]:enabled").press("Enter");
    await shows(window.locator(".messages")).toContain("nothing was changed");
    await gm.reload();
    await ready(gm);
    expect(await worldOf(gm)).toEqual(before);
  },
  { sandboxOnly: true },
);
