import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import {
  closeWindows,
  lastCard,
  openSheet,
  powerButton,
  seriousViolations,
  setTheme,
  textOf,
} from "../support/interface.ts";

async function unfold(window, most) {
  const folded = window.locator(".fold[aria-expanded=false]");
  for (let left = most; left > 0 && (await folded.count()); left--) {
    const open = await window.locator(".fold[aria-expanded=true]").count();
    await folded.first().click();
    await window.locator(".fold[aria-expanded=true]").nth(open).waitFor();
  }
}

/** Opens each of a ruleset's windows in turn, and a card, and has `inspect` look at each. */
async function tour(gm, ruleset, inspect) {
  const name = await gm.evaluate((ruleset) => {
    const actors = game.actors.filter((actor) => actor.ruleset.id === ruleset);
    return actors.sort((a, b) => b.items.size - a.items.size)[0].name;
  }, ruleset.id);
  const sheet = await openSheet(gm, name);
  for (const tab of (await sheet.locator("nav [data-tab]").all()).reverse()) {
    await tab.click();
    await inspect();
  }
  await sheet.locator(".tab.active [data-action=manifest]").first().click();
  await gm.locator(".action-dialog").waitFor();
  await inspect();
  await gm.locator(".action-dialog [type=submit]").click();
  await lastCard(gm).waitFor();
  await settle(gm);
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator(".tab.active [data-action=openItem]").first().click();
  await gm.locator(".psykana.item").waitFor();
  await unfold(gm.locator(".psykana.item"), 4);
  await inspect();
  await gm.locator(".psykana.item [data-action=close]").click();
  await sheet.locator(`[data-action=addItem][data-type=${ruleset.power}]`).first().click();
  await gm.locator(".psykana.picker .row").first().waitFor();
  await inspect();
  await closeWindows(gm);

  const [table] = Object.values(ruleset.tables);
  if (!table) return;
  await gm.evaluate(async (uuid) => {
    const copy = await RollTable.create(game.tables.fromCompendium(await fromUuid(uuid)));
    await copy.sheet.render({ force: true });
  }, table);
  await gm.locator(".roll-table-sheet [data-action=toggleControls]").click();
  await gm.locator("[data-action=psykanaRows]").click();
  await gm.locator(".table-editor .fold").first().waitFor();
  await unfold(gm.locator(".table-editor"), 3);
  await inspect();
}

function markTranslations() {
  const mark = (strings) => {
    for (const [key, value] of Object.entries(strings)) {
      if (typeof value === "string") strings[key] = `⟦${value}⟧`;
      else mark(value);
    }
  };
  mark(game.i18n.translations.PSYKANA);
  mark(game.i18n.translations.TYPES);
}

/** Words on the page that are neither marked as translated nor some document's own. */
async function strayWords(typedFields) {
  const own = new Set();
  const packed = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
  JSON.stringify(
    [...game.actors, ...packed.flat()].map((document) => document.toObject()),
    (key, value) => (["name", "text", "caption", ...typedFields].includes(key) && own.add(value), value),
  );
  const unmarked = (text) => (/⟦[^⟦⟧]*⟧/.test(text) ? unmarked(text.replace(/⟦[^⟦⟧]*⟧/g, "")) : text.trim());
  const texts = [...document.querySelectorAll(":is(.psykana .window-content, .psykana.card) *")]
    .filter((element) => !element.closest(".description, .gist, .action-dialog .summary, prose-mirror, code"))
    .flatMap((element) => [
      ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ]);
  return [...new Set(texts.map(unmarked))].filter((text) => /\p{L}{2}/u.test(text) && !own.has(text));
}

const typedFields = ({ actors, items }) =>
  Object.values({ ...actors, ...items })
    .flatMap((shape) => Object.entries(shape))
    .flatMap(([name, { kind }]) => (kind === "text" && name !== "identifier" ? [name] : []));

const overflowing = () =>
  [...document.querySelectorAll(".psykana :is(.window-content, .scroller, .masthead), .psykana.card")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map((element) => `${element.closest(".psykana").className}: ${element.className}`);

for (const ruleset of RULESETS) {
  scenario(
    `${ruleset.id}: axe finds nothing serious, in dark or light`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      await tour(gm, ruleset, async () => {
        await setTheme(gm, "light");
        expect(await seriousViolations(gm, "color-contrast")).toEqual([]);
        await setTheme(gm, "dark");
        expect(await seriousViolations(gm)).toEqual([]);
      });
    },
    { generations: [14] },
  );

  scenario(
    `${ruleset.id}: every word comes from lang/, and fits a narrow window`,
    async ({ join }) => {
      const gm = await join("Gamemaster");
      await gm.evaluate(markTranslations);
      await tour(gm, ruleset, async () => {
        await gm.evaluate(() => {
          for (const app of foundry.applications.instances.values()) {
            if (app.element.matches(".psykana")) app.setPosition({ width: 360 });
          }
        });
        expect(await gm.evaluate(strayWords, typedFields(ruleset))).toEqual([]);
        expect(await gm.evaluate(overflowing)).toEqual([]);
      });
    },
    { generations: [13] },
  );
}

scenario("markup in a name is shown as text, however long", async ({ join }) => {
  const name = `<b id="bold">"Ash" & {{ember}}</b> ${"Unpronounceable".repeat(8)}`;
  const player = await join("Player");
  await player.evaluate(async (name) => {
    await game.user.character.items.getName("Chameleon").update({ name });
    await game.user.character.update({ name });
  }, name);
  const sheet = await openSheet(player);
  expect(await sheet.locator("h2.title").textContent()).toBe(name);
  await powerButton(sheet, name).click();
  expect(await player.locator(".action-dialog .title").textContent()).toBe(name);
  expect(await player.evaluate(overflowing)).toEqual([]);
  await scriptDice(player, { d10: [8, 7, 6, 5] });
  await player.keyboard.press("Enter");
  expect(await lastCard(player).locator(".title").textContent()).toBe(name);
  expect(await textOf(sheet.locator(".slots .name"))).toBe(name);
  expect(await player.locator("#bold").count()).toBe(0);
  expect(await player.evaluate(overflowing)).toEqual([]);
});

scenario("every kind of actor and item opens with no data", async ({ join }) => {
  const gm = await join("Gamemaster");
  for (const { actors, items } of RULESETS) {
    for (const [documentName, shapes] of Object.entries({ Actor: actors, Item: items })) {
      for (const type of Object.keys(shapes)) {
        await gm.evaluate(
          async ([documentName, type]) => {
            const { sheet } = await getDocumentClass(documentName).create({ name: "Blank", type });
            await sheet.render({ force: true });
          },
          [documentName, type],
        );
        expect(await gm.locator(".psykana .window-content").textContent(), type).not.toMatch(
          /undefined|NaN|PSYKANA|\[object/,
        );
        await closeWindows(gm);
      }
    }
  }
});
