import { describe, expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { befall, cast, inCell, lastCard, statusesOf } from "../support/cell.ts";
import { openSheet, poll, rowNamed, textOf } from "../support/interface.ts";
import { systemOf } from "../support/party.ts";

const ADD = 2;

const bless = (page, actor, changes) =>
  page.evaluate(
    async ([actor, changes]) => {
      await game.actors.getName(actor).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", changes }]);
    },
    [actor, Object.entries(changes).map(([path, by]) => ({ key: `system.${path}`, mode: ADD, value: String(by) }))],
  );

describe("a module's ActiveEffect", () => {
  scenario(
    "moves a test, is named as a modifier, and is never stored",
    async ({ join }) => {
      const player = await join("Player");
      await bless(player, "Ysolde", { "characteristics.willpower": 20, psyRating: 1 });
      await player.evaluate(() => game.user.character.perform("test", { stat: "willpower" }).then(() => {}));
      const [roll] = (await lastCard(player)).lines;
      expect(roll.target.value).toBe(60);
      expect(roll.terms.at(-1)).toEqual({ label: "Blessing", value: 20 });

      await scriptDice(player, { d10: [1, 1, 1, 1] });
      await cast(player, "Ward", { dice: 4 });
      expect((await lastCard(player)).outcome).toMatchObject({ total: 4 + 6, success: true });
      expect(await systemOf(player, "Ysolde")).toMatchObject({ characteristics: { willpower: 40 }, psyRating: 3 });

      const sheet = await openSheet(player);
      await sheet.locator("nav.tabs [data-tab=effects]").click();
      expect(await textOf(rowNamed(sheet, "Blessing"))).toMatch(/Willpower \+20.*Psy Rating \+1/);
    },
    inCell,
  );

  scenario(
    "raises the Wounds to which an actor can be healed",
    async ({ join }) => {
      const gm = await join("Gamemaster");
      await bless(gm, "Brannoc", { "wounds.max": 5 });
      await befall(gm, "Brannoc", [{ do: "heal", amount: "3" }]);
      expect((await systemOf(gm, "Brannoc")).wounds).toEqual({ value: 15, max: 12 });
      await gm.evaluate(() =>
        game.actors
          .getName("Brannoc")
          .update({ "system.wounds.value": 17 })
          .then(() => {}),
      );
      expect((await systemOf(gm, "Brannoc")).wounds).toEqual({ value: 17, max: 12 });
    },
    inCell,
  );

  scenario(
    "on an item stuns its bearer",
    async ({ join }) => {
      const player = await join("Player");
      await player.evaluate(async () => {
        const effects = [{ name: "Shock", statuses: ["stunned"], transfer: true }];
        await game.user.character.createEmbeddedDocuments("Item", [{ name: "Collar", type: "dhGear", effects }]);
      });
      expect(await cast(player, "Spark")).toBeUndefined();
      await poll(() => textOf(player.locator("#notifications"))).toContain("Stunned");
    },
    inCell,
  );

  scenario("counts as a modifier in every ruleset", async ({ join }) => {
    const gm = await join("Gamemaster");
    for (const { actors, statistics, id } of RULESETS) {
      const [type, shape] = Object.entries(actors)[0];
      const stat = Object.keys(shape[statistics].fields).at(-1);
      const [before, after, stored] = await gm.evaluate(
        async ([type, path]) => {
          const actor = await Actor.create({ name: type, type });
          const shown = async () => {
            await actor.sheet.render({ force: true });
            return actor.sheet.element.querySelectorAll(".stats .good").length;
          };
          const [plain, was] = [await shown(), foundry.utils.getProperty(actor._source, path)];
          const changes = [{ key: path, mode: 2, value: "1" }];
          await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", changes }]);
          return [plain, await shown(), foundry.utils.getProperty(actor.snapshot, path) === was];
        },
        [type, `system.${statistics}.${stat}`],
      );
      expect({ id, before, after, stored }).toEqual({ id, before: 0, after: 1, stored: true });
    }
  });
});

scenario(
  "switching off a condition that a module's effect also brings ends the actor's own, and adds no second effect",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const names = await gm.evaluate(async () => {
      const actor = game.actors.getName("Ysolde");
      await actor.toggleStatusEffect("prone");
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ice", statuses: ["prone"] }]);
      for (let clicks = 0; clicks < 2; clicks++) await actor.toggleStatusEffect("prone");
      return [actor.effects.map(({ name }) => name), actor.system.effects];
    });
    expect(names).toEqual([["Ice"], []]);
  },
  inCell,
);

scenario(
  "an icon that is there although its write failed brings no warning",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    server.failWrites({ documentName: "ActiveEffect", after: true });
    const seen = await gm.evaluate(async () => {
      const [actor, warnings] = [game.actors.getName("Ysolde"), []];
      ui.notifications.warn = (text) => warnings.push(text);
      await actor.toggleStatusEffect("prone");
      return { statuses: [...actor.statuses], warnings };
    });
    expect(seen).toEqual({ statuses: ["prone"], warnings: [] });
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "an icon that could not be written is made when time next passes",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    server.failWrites({ documentName: "ActiveEffect", times: 100 });
    await gm.evaluate(() => game.actors.getName("Ysolde").toggleStatusEffect("prone"));
    await settle(gm);
    expect(await statusesOf(gm, "Ysolde")).toEqual([]);
    server.failWrites(null);
    await gm.evaluate(() => game.time.advance(1));
    await poll(() => statusesOf(gm, "Ysolde")).toEqual(["prone"]);
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "a switch that changes nothing leaves no card behind, although the server's answer to its card is lost",
  async ({ join, server }) => {
    const gm = await join("Gamemaster");
    server.failWrites({ documentName: "ChatMessage", after: true, times: 1 });
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Ysolde");
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ice", statuses: ["prone"] }]);
      await actor.toggleStatusEffect("prone").catch(() => {});
    });
    await settle(gm);
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "the blinded see nobody, the unseen are seen by nobody, and the dead are defeated",
  async ({ join }) => {
    const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
    const toggle = async (name, status) => {
      await gm.evaluate(([name, status]) => game.actors.getName(name).toggleStatusEffect(status), [name, status]);
      await settle(player, gm);
    };
    const seen = () =>
      player.evaluate(() => game.scenes.active.tokens.filter(({ object }) => object.isVisible).map(({ name }) => name));
    await toggle("Cultist", "unseen");
    expect(await seen()).toEqual(["Ysolde", "Brannoc"]);
    await toggle("Ysolde", "blinded");
    expect(await seen()).toEqual(["Ysolde"]);
    await toggle("Brannoc", "dead");
    expect(await statusesOf(gm, "Brannoc")).toEqual([await gm.evaluate(() => CONFIG.specialStatusEffects.DEFEATED)]);
  },
  { ...inCell, sandboxOnly: true },
);

scenario(
  "a token's bar can show any meter or counter, and never the format",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const offered = await gm.evaluate(() => CONFIG.Actor.trackableAttributes);
    for (const { actors, bars } of RULESETS) {
      for (const type of Object.keys(actors)) {
        expect([...offered[type].bar, ...offered[type].value]).toEqual(expect.arrayContaining(bars));
        expect(offered[type].value).not.toContain("format");
      }
    }
    const format = await gm.evaluate(async () => {
      const actor = game.actors.getName("Cultist");
      await actor.update({ "system.format": 9 });
      return actor.system.format;
    });
    expect(format).toBe(2);
  },
  inCell,
);
