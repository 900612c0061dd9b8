/* An actor changes by its owner's consent, or a GM's. */
import { expect } from "vitest";
import { scenario, screenshot, scriptDice, settle } from "../support/browser.ts";
import { atTargets, befall, cast, inCell, statusesOf, teach, wound } from "../support/cell.ts";
import { poll, textOf } from "../support/interface.ts";
import { cardIn, leave, notices, onCard, stateOf, woundsOf } from "../support/party.ts";

const EVERYONE = ["Ysolde", "Brannoc", "Cultist"];
const button = (page, id, name) => cardIn(page, id).getByRole("button", { name, exact: true });

/** Ysolde takes 1 damage, and deals 2 to each target. */
async function lash(player, ...at) {
  await teach(player, "Lash", { aimedAt: "foe", consequences: [wound(1), ...atTargets(wound(2)).consequences] });
  await scriptDice(player, { d10: [5] });
  return cast(player, "Lash", { at });
}

async function twoPlayers(join) {
  const pages = [await join("Player"), await join("Player 2")];
  await settle(...pages);
  return pages;
}

scenario(
  "with a GM online a player accepts only their own part, and may not undo",
  async ({ join }) => {
    const gm = await join("Gamemaster");
    const [player, other] = await twoPlayers(join);
    const id = await lash(player, "Brannoc", "Cultist");
    await onCard(player, id, "apply");
    await poll(() => notices(player).allInnerTexts()).toEqual(["Nothing on this card waits for you to accept it."]);
    await button(other, id, "Accept").click();
    await settle(gm, player, other);
    await onCard(other, id, "undo");
    await poll(() => notices(other).allInnerTexts()).toEqual(["Only a GM can do that."]);
    expect([await stateOf(gm, id), await woundsOf(gm, ...EVERYONE)]).toEqual(["waiting", [11, 10, 12]]);
  },
  inCell,
);

scenario(
  "with no GM the owners accept, agree to undo and apply again, and a GM who joins changes nothing",
  async ({ join }) => {
    const [player, other] = await twoPlayers(join);
    const id = await lash(player, "Brannoc");
    const after = async (page, name) => {
      await button(page, id, name).click();
      await settle(player, other);
      return [await stateOf(other, id), await woundsOf(other, "Ysolde", "Brannoc")];
    };
    await poll(() => textOf(cardIn(player, id))).toMatch(/Waiting for Player 2 Undo$/i);
    await screenshot(cardIn(other, id), "accept");
    expect(await after(other, "Accept")).toEqual(["done", [11, 10]]);
    expect(await after(other, "Undo")).toEqual(["waiting", [11, 12]]);
    await screenshot(cardIn(player, id), "agree-to-undo");
    expect(await after(player, "Agree to undo")).toEqual(["undone", [12, 12]]);
    expect(await after(player, "Apply again")).toEqual(["waiting", [11, 12]]);
    expect(await after(other, "Accept")).toEqual(["done", [11, 10]]);

    const gm = await join("Gamemaster");
    await settle(gm, player, other);
    expect([await stateOf(gm, id), await woundsOf(gm, "Ysolde", "Brannoc")]).toEqual(["done", [11, 10]]);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
    await onCard(gm, id, "undo");
    expect(await woundsOf(gm, "Ysolde", "Brannoc")).toEqual([12, 12]);
  },
  inCell,
);

scenario(
  "an owner can accept while the card's author is away, and the card reads so",
  async ({ join }) => {
    const [player, other] = await twoPlayers(join);
    const id = await lash(player, "Brannoc");
    await leave(player, other);
    await button(other, id, "Accept").click();
    await poll(() => cardIn(other, id).locator(".change.applied").count()).toBe(2);

    const returned = await join("Player");
    await settle(returned, other);
    expect([await stateOf(returned, id), await woundsOf(returned, "Brannoc")]).toEqual(["done", [10]]);
  },
  inCell,
);

scenario(
  "a part of the GM's card that its owner took back alone is still taken back when the GM returns",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    const id = await befall(gm, "Ysolde", [wound(3)]);
    await settle(gm, player);
    await leave(gm, player);
    await button(player, id, "Undo").click();
    await poll(() => woundsOf(player, "Ysolde")).toEqual([12]);

    const returned = await join("Gamemaster");
    await settle(returned, player);
    expect([await stateOf(returned, id), await woundsOf(returned, "Ysolde")]).toEqual(["undone", [12]]);
  },
  inCell,
);

scenario(
  "a player who always accepts is not asked again, until they turn it off",
  async ({ join }) => {
    const [player, other] = await twoPlayers(join);
    await button(other, await lash(player, "Brannoc"), "Always accept").click();
    await settle(player, other);
    const second = await lash(player, "Brannoc");
    await settle(player, other);
    expect([await stateOf(player, second), await woundsOf(player, "Brannoc")]).toEqual(["done", [8]]);
    await other.evaluate(async () => void (await game.settings.set("psykana", "acceptsAll", false)));
    await settle(player, other);
    const third = await lash(player, "Brannoc");
    await settle(player, other);
    expect([await stateOf(player, third), await woundsOf(player, "Brannoc")]).toEqual(["waiting", [8]]);
  },
  inCell,
);

scenario(
  "an owner's client lands nothing that the card does not show",
  async ({ join }) => {
    const [player, other] = await twoPlayers(join);
    const id = await lash(player, "Brannoc");
    await other.evaluate(
      async () => void (await game.user.character.update({ system: { "wounds.value": 0, critical: 9 } })),
    );
    await button(other, id, "Accept").click();
    await poll(() => textOf(cardIn(other, id))).toContain("Dead");
    await settle(player, other);
    expect(await statusesOf(other, "Brannoc")).toEqual([]);
    await button(other, id, "Accept").click();
    await poll(() => statusesOf(player, "Brannoc")).toEqual(["dead"]);
  },
  inCell,
);

scenario(
  "the token HUD clears what only a GM may end for a GM alone",
  async ({ join }) => {
    const [gm, player] = [await join("Gamemaster"), await join("Player")];
    await befall(gm, "Ysolde", [{ do: "effect", statuses: ["stunned"], lasts: "minutes", duration: "5" }]);
    await settle(gm, player);
    const toggle = (page) => page.evaluate(() => game.actors.getName("Ysolde").toggleStatusEffect("stunned"));
    expect(await toggle(player)).toBe(true);
    await poll(() => notices(player).allInnerTexts()).toEqual(["Only a GM can end Omen early."]);
    expect(await toggle(gm)).toBe(false);
  },
  inCell,
);
