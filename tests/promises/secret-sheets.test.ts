/* No panel of any ruleset's sheet names a secret, whoever reads it. */
import { describe, expect, test } from "vitest";
import { conditionMarks } from "../../module/rules/core/marks.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { cast, english, acolytes } from "../rules/dark-heresy/support.ts";
import { ACTORS, drawRow, RULESET_IDS, secretly, settle, shippedPower, skirmish, unlessRefused } from "./support.ts";

const SECRET = "Unspeakable";

/** All of a sheet but the rows of the actor's own items, which are no secret from whoever may open it. */
function shown(table, uuid, owner) {
  const view = new WorldView(table.world, table.reader(owner));
  const actor = view.actor(uuid);
  const { tabs, statBlock, ...header } = table.rules.sheet(actor, view, {});
  const withoutItems = (panel) => ({ ...panel, rows: panel.rows?.filter(({ item }) => !item) });
  const panels = tabs.flatMap((tab) => tab.panels).map(withoutItems);
  const compact = statBlock && { ...statBlock, columns: statBlock.columns.flat().map(withoutItems) };
  return { ...header, panels, compact, conditions: conditionMarks(actor, view, table.ruleset) };
}

const running = ({ panels }) => panels.flatMap((panel) => (panel.running ? panel.rows : []));

describe.each(RULESET_IDS)("%s", (id) => {
  test("no shipped power that the GM casts in secret is named to an owner, or shown to an observer", async () => {
    const { length } = (await skirmish(id)).shippedItems().filter(({ system }) => "consequences" in system);
    let unnamed = 0;
    for (let nth = 0; nth < length; nth++) {
      const table = Object.assign(await skirmish(id, { wounds: 200 }), { keyedSeed: nth + 1 });
      const item = shippedPower(table, "caster", nth);
      Object.assign(
        table.actors.get("caster").items.find((held) => held.id === item),
        { name: SECRET, img: `${SECRET}.svg` },
      );
      const targets = [nth % 2 ? "friend" : "rival"];
      await unlessRefused(table.manifest("caster", item, { ...secretly(), targets, override: true }));
      await settle(table);
      for (const uuid of ACTORS) {
        const [own, observed] = [shown(table, uuid, uuid), shown(table, uuid, "nobody")];
        expect(JSON.stringify([own, observed]), `${item} on ${uuid}`).not.toContain(SECRET);
        const ids = running(own).flatMap(({ buttons = [] }) => buttons.find(({ action }) => action === "end") ?? []);
        expect(new Set(ids.map(({ options }) => options.effect)).size, `${item} on ${uuid}`).toBe(ids.length);
        const isUnknown = ({ name }) => english(name) === "Unknown influence";
        expect(running(observed).filter(isUnknown), `${item} on ${uuid}`).toEqual([]);
        unnamed += running(own).filter(isUnknown).length;
      }
    }
    expect(unnamed).toBeGreaterThan(0);
  }, 60_000);

  test("a secret area is one unknown influence to an owner within it, and nothing to an observer", async () => {
    const table = await skirmish(id);
    const before = JSON.stringify(shown(table, "friend", "nobody"));
    const area = { do: "effect", lasts: "minutes", duration: "5", radius: "9", statuses: ["prone"] };
    await table.resolve(await drawRow(table, "rival", [area], { name: SECRET, ...secretly() }));
    for (const uuid of ["friend", "rival"]) {
      const rows = running(shown(table, uuid, uuid));
      expect(rows.map(({ name, tags }) => [name, ...tags].map(english))).toEqual([["Unknown influence", "Prone"]]);
    }
    expect(JSON.stringify(shown(table, "friend", "nobody"))).toBe(before);
  });
});

test("dark-heresy: a secret power's slot does not give it away by its threshold", async () => {
  const table = await acolytes();
  await cast(table, "chameleon", secretly());
  const [slot] = running(shown(table, "psyker", "psyker"));
  expect([english(slot.name), slot.figures, slot.chance]).toEqual(["Unknown influence", undefined, undefined]);
});

test("black-reach: a secret marker is not counted in its power's row", async () => {
  const table = await skirmish("black-reach");
  const item = table.give("caster", { system: { leavesMarker: true, maximumUses: 2 } });
  await table.script({ d6: [6] }).manifest("caster", item, secretly());
  const [, powers, markers] = table.sheet("caster").tabs[0].panels;
  expect([markers.rows.length, powers.rows[0].tags[0].args]).toEqual([1, { left: 2, count: 2 }]);
});

test("imperium: a secret ritual offers no button that holds its power", async () => {
  const table = await skirmish("imperium");
  const item = shippedPower(table, "caster", "kine-shield");
  await table.perform("caster", "beginRitual", { item, ...secretly() });
  const [ritual] = shown(table, "caster", "caster").panels;
  expect([english(ritual.title), ritual.buttons.map(({ action }) => action)]).toEqual([
    "Unknown influence",
    ["interruptRitual"],
  ]);
});
