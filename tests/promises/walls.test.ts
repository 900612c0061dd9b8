/* A card names nobody to the players whom walls keep from them. */
import { describe, expect, test } from "vitest";
import { chatOf } from "./outsider.ts";
import { addActor, changes, drawRow, emptyTabletop, RULESET_IDS } from "./support.ts";

const FALL = [{ do: "effect", statuses: ["prone"] }];
const AREA = [{ do: "area", radius: "5", who: "enemies", then: FALL, otherwise: [{ do: "tell", text: "Nobody." }] }];

async function rooms(id, walled) {
  const table = Object.assign(await emptyTabletop(id), { walled });
  addActor(table, "outsider", { player: true });
  addActor(table, "friend", { player: true, at: [0, 1] });
  addActor(table, "lurker", { side: -1, at: [2, 0] });
  return table;
}

const fallen = (table, card) => changes(table.seenBy("outsider", card)).map((line) => line.split(":")[0]);

describe.each(RULESET_IDS)("%s: someone behind a wall", (id) => {
  test("is caught in an area, which reads to the players as an empty one", async () => {
    const [walled, empty] = [await rooms(id, () => true), await rooms(id, () => true)];
    empty.actors.delete("lurker");
    for (const table of [walled, empty]) await table.apply(await drawRow(table, "outsider", AREA, { id: "area" }));
    expect(walled.actor("lurker").statuses).toEqual(["prone"]);
    expect(chatOf(walled)).toEqual(chatOf(empty));
  });

  test("is named if any player's token sees it", async () => {
    const table = await rooms(id, (viewer) => viewer === "outsider");
    expect(fallen(table, await drawRow(table, "outsider", AREA))).toEqual(["lurker"]);
  });

  test("is named if it was aimed at", async () => {
    const table = await rooms(id, () => true);
    const card = await drawRow(table, "outsider", [{ do: "targets", then: FALL }], { targets: ["lurker"] });
    expect(fallen(table, card)).toEqual(["lurker"]);
  });

  test.each([
    [false, true, ["lurker"]],
    [true, false, ["lurker"]],
    [true, undefined, []],
  ])("walled %s as the card is posted and %s as it is applied", async (posted, applied, named) => {
    const table = await rooms(id, () => posted);
    const card = await drawRow(table, "outsider", AREA);
    table.walled = () => applied;
    expect(fallen(table, await table.apply(card))).toEqual(named);
  });
});
