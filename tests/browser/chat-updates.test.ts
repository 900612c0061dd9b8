/* What Foundry's chat log and Dice So Nice do to a card that is updated after it was posted. */
import { expect } from "vitest";
import { scenario, scriptDice, settle } from "../support/browser.ts";
import { atTargets, cast, cell, statusesOf, teach } from "../support/cell.ts";
import { poll, textOf } from "../support/interface.ts";
import { onCard } from "../support/party.ts";

const options = { world: cell, sandboxOnly: true };
const willpower = { do: "test", stat: "willpower" };

const leaveChat = (page) => page.click('#sidebar-tabs [data-tab="actors"]');
const pips = (page) => page.locator("#sidebar-tabs .notified").count();
const answerFirst = (page, id) =>
  page.evaluate((id) => {
    const card = game.messages.get(id);
    return card.answer(card.questions[0].key, { choice: card.questions[0].choices[0] });
  }, id);

for (const fault of ["drawsTwice", "failsToRedraw"]) {
  scenario(
    `a card ends up once in the log, and up to date, if Foundry ${fault}`,
    async ({ join }) => {
      const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
      await player.evaluate((fault) => (ui.chat.fault = fault), fault);
      await scriptDice(player, { d10: [8] });
      const id = await cast(player, "Daze", { at: ["Cultist"] });
      await onCard(gm, id, "apply");
      await onCard(gm, id, "undo");
      await settle(player, gm);
      const copies = () => player.locator(".chat-log .psykana.card").allInnerTexts();
      await poll(copies).toEqual([expect.stringMatching(/undone/i)]);
    },
    options,
  );
}

scenario(
  "a user is told when an update asks them something, and the pop-up fades",
  async ({ join }) => {
    const [player, other, gm] = await Promise.all([join("Player"), join("Player 2"), join("Gamemaster")]);
    await teach(gm, "Relay", atTargets({ ...willpower, fail: [{ do: "caster", then: [willpower] }] }));
    await scriptDice(player, { d10: [8] });
    await scriptDice(other, { d100: [99] });
    const id = await cast(player, "Relay", { at: ["Brannoc"] });
    await settle(player, other, gm);
    await player.evaluate(() => (ui.chat.notifications.popUps = true));
    await Promise.all([player, gm].map(leaveChat));

    await answerFirst(other, id);
    await poll(() => pips(player)).toBe(1);
    await poll(() => textOf(player.locator("#chat-notifications"))).toContain("Willpower");
    expect(await pips(gm)).toBe(0);

    await answerFirst(player, id);
    await poll(() => player.locator("#chat-notifications .message").count()).toBe(0);
  },
  options,
);

scenario(
  "Dice So Nice is told who rolls, and a hidden tab does not wait for it",
  async ({ join }) => {
    const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
    await gm.evaluate(() => {
      const never = new Promise(() => {});
      globalThis.speakers = [];
      game.dice3d = {
        waitFor3DAnimationByMessageID: () => never,
        showForRoll: (...args) => (globalThis.speakers.push(args[6].actor), never),
      };
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      // With no limit to the wait, only the hidden tab can end it.
      AbortSignal.timeout = () => new AbortController().signal;
    });
    await scriptDice(player, { d10: [8] });
    await scriptDice(gm, { d100: [99] });
    const id = await cast(player, "Gaze", { at: ["Cultist"] });
    await settle(player, gm);
    await answerFirst(gm, id);
    await onCard(gm, id, "apply");
    expect(await statusesOf(gm, "Cultist")).toEqual(["stunned"]);
    expect(await gm.evaluate(() => globalThis.speakers.map((id) => game.actors.get(id).name))).toEqual(["Cultist"]);
  },
  options,
);
