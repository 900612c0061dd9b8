import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { actorOf, crowded } from "../crowd.ts";
import { columnsOf, costOf, type Cost } from "../deed.ts";
import { firstOf, gmAndPlayer, setting, shippedDocuments, type Setting } from "../lab.ts";
import { livedIn } from "../lived-in.ts";
import { kB, ms, times, worst, type Row } from "../report.ts";
import { loadDice, type Stored } from "../support.js";

const WEAPON = "benchmarkWeapon0";
const LOG_HEIGHT = 648;
const MOST_GROWTH = 1.5;

async function arm(actors: Stored[], identifier: string): Promise<void> {
  const weapon = firstOf(await shippedDocuments(), ({ system }) => system?.identifier === identifier);
  const held = { ...weapon, _id: WEAPON, folder: null };
  for (const actor of actors) actor.items = [...actor.items, held];
}

/** Runs in a page. Clicks a button as soon as it is there, without the delays of a real pointer. */
async function press({ selector, text = "" }: { selector: string; text?: string }): Promise<void> {
  for (const start = performance.now(); performance.now() - start < 20_000; await bench.pause(2)) {
    const buttons = [...document.querySelectorAll(`${selector}:enabled`)];
    const button = buttons.find(({ textContent }) => textContent.includes(text));
    if (button)
      return void button.dispatchEvent(new PointerEvent("click", { bubbles: true, shiftKey: !text, detail: 1 }));
  }
  throw new Error(`No button came for ${selector} ${text}: ${document.querySelector("#chat")?.textContent}`);
}

const CARD_BUTTON = "#chat .psykana.card button";

function answered(): boolean {
  const card = game.messages.contents.find(({ isCard }) => isCard);
  return card?.state === "waiting" && document.querySelector("#chat .card .change.pending") !== null;
}

/** The shot hits the body, the Dodge fails, and the damage goes past the victim's last Wound. */
async function costOfShot(name: string, gm: Page, shooter: Page, victim: Page, fate: number): Promise<Cost> {
  const id = await victim.evaluate(async (fate): Promise<string> => {
    await game.user.character.update({ "system.wounds.value": 2, "system.fate.value": fate });
    return game.user.character.id;
  }, fate);
  await shooter.evaluate(async (target) => {
    canvas.tokens.placeables.find(({ actor }) => actor.id === target)?.setTarget(true);
    await bench.psyker.sheet.render({ force: true });
  }, id);
  const hurt = (target: string): boolean =>
    game.actors.get(target).system.critical > 0 && game.messages.contents.every((card) => card.state === "done");
  return costOf({
    ...{ name, gm, players: [shooter, victim], slowed: true },
    async prepare() {
      await shooter.evaluate(loadDice, { d100: [4] });
      await victim.evaluate(loadDice, { d100: [99] });
      await gm.evaluate(loadDice, { d10: [9] });
    },
    async act() {
      await shooter.evaluate(press, { selector: `[data-perform=attack][data-item=${WEAPON}]` });
      await victim.evaluate(press, { selector: CARD_BUTTON, text: "Dodge" });
      // Apply is there before the victim's answer has arrived, and would then not cover the damage.
      await gm.waitForFunction(answered, undefined, { polling: 2, timeout: 20_000 });
      await gm.evaluate(press, { selector: CARD_BUTTON, text: "Apply" });
      await shooter.waitForFunction(hurt, id, { polling: 2, timeout: 20_000 }).catch(async () => {
        throw new Error(`The clicks did not finish the shot: ${await gm.locator("#chat .chat-log").innerText()}`);
      });
    },
  });
}

export const shot: Row = {
  id: "shot",
  measure: "A shot from an open sheet, with a Dodge, damage and a critical effect",
  target: "one click from each person",
  async run(lab) {
    const cases = [
      { world: "Demo", place: setting(darkHeresy), fate: 0 },
      { world: "Lived-in", place: livedIn(darkHeresy, 100), fate: 0 },
      { world: "Demo", place: setting(darkHeresy), fate: 1 },
    ];
    const measured = [];
    for (const { world, place, fate } of cases) {
      await arm([place.psyker], "autogun");
      const name: string = `shot-${measured.length}`;
      const cost = await lab.play(place, async (join) => {
        const [[gm, shooter], victim] = await Promise.all([gmAndPlayer(join), join("Player 2")]);
        return costOfShot(name, gm, shooter, victim, fate);
      });
      measured.push({ world, fate, ...cost });
    }
    const { time, bytes, trips } = firstOf(measured);
    return {
      figure: `one click each; ${ms(time)}, ${trips} round trips and ${kB(bytes)}`,
      // The row fails outright if its clicks do not finish the card.
      met: true,
      cases: measured.map((each) => ({
        World: each.world,
        "Victim's Fate": each.fate,
        ...columnsOf(each),
      })),
    };
  },
};

/** The GM's one click, which rolls whatever is still asked. Gives how many actors the card then has changed. */
async function applyAll(id: string): Promise<number> {
  // A slow GM's client may still be taking the card in when its author has stopped waiting.
  while (!["waiting", "done", "refused"].includes(game.messages.get(id)?.state)) await bench.pause(2);
  await game.system.api.catchUp();
  const card = game.messages.get(id);
  await card.apply({ resolveAll: true });
  await game.system.api.catchUp();
  if (card.state !== "done") throw new Error(`The card is still ${card.state}.`);
  return game.scenes.active.tokens.filter(({ actor }) => actor.snapshot.receipts.some((each: Live) => each.id === id))
    .length;
}

/** The crowd stands on a block of twenty squares, several to a square if need be, and the psyker a little way off. */
function huddled(count: number): Setting {
  const place = crowded(darkHeresy, count, []);
  const [own, ...crowd] = place.scene.tokens;
  Object.assign(own ?? {}, { x: 200, y: 500 });
  for (const [nth, token] of crowd.entries())
    Object.assign(token, { x: 800 + 100 * (nth % 5), y: 400 + 100 * (Math.floor(nth / 5) % 4) });
  // A death would end an attack early, and a body that explodes in such a crush would hit everyone else again.
  for (const token of place.scene.tokens) {
    const actor = actorOf(place, token);
    actor.system = { ...actor.system, wounds: { value: 999, max: 999 } };
  }
  return place;
}

/** The figures of a small case and of one ten times its size. */
function scaled(measured: (Cost & { count: number })[]): { growth: number; large: Cost; summary: string } {
  const [small, large] = [firstOf(measured), worst(measured, ({ count }) => count)];
  const growth = Math.max(large.cpu.ours / small.cpu.ours, large.bytes / small.bytes);
  return {
    growth,
    large,
    summary: `${ms(small.time)} and ${kB(small.bytes)}; ${times(growth)} the cost for 10× as many`,
  };
}

export const grenade: Row = {
  id: "grenade",
  measure: "A grenade on 20 and on 200 tokens",
  target: `on 20, one card that fits the chat log (${LOG_HEIGHT} px); linear`,
  async run(lab) {
    const measured = [];
    for (const count of [20, 200]) {
      const place = huddled(count);
      await arm([place.psyker], "frag-grenade");
      const cost = await lab.play(place, async (join) => {
        const [gm, player] = await gmAndPlayer(join);
        const lob = async (item: string): Promise<string> =>
          (await bench.psyker.perform("attack", { item, point: { x: 1050, y: 550 } })).id;
        return costOf({
          ...{ name: `grenade-${count}`, gm, players: [player], slowed: count === 20 },
          prepare: () => player.evaluate(loadDice, { d100: [1] }),
          async act() {
            const changed = await gm.evaluate(applyAll, await player.evaluate(lob, WEAPON));
            if (changed < count / 2) throw new Error(`The grenade changed only ${changed} actors.`);
          },
        });
      });
      measured.push({ count, ...cost });
    }
    const { growth, large, summary } = scaled(measured);
    const { cards, height } = firstOf(measured);
    return {
      figure: `${cards} card of ${height} px, ${summary}`,
      met: cards === 1 && height <= LOG_HEIGHT && growth <= 10 * MOST_GROWTH,
      cases: measured.map((each) => ({ Tokens: each.count, Height: `${each.height} px`, ...columnsOf(each) })),
      profile: large.cpu,
    };
  },
};

async function openFire(item: string): Promise<string> {
  const actors = game.scenes.active.tokens.map(({ actor }) => actor).filter((actor) => actor !== bench.psyker);
  const card = await actors[0].perform("attack", { item, actors, targets: [bench.psyker] });
  if (!card) throw new Error(`The attack was refused: ${document.querySelector("#notifications")?.textContent}`);
  return card.id;
}

export const squad: Row = {
  id: "squad",
  measure: "A joint attack by 8 and by 80 mooks",
  target: "one card; linear",
  async run(lab) {
    const measured = [];
    for (const count of [8, 80]) {
      const place = huddled(count);
      await arm([...new Set(place.scene.tokens.map((token) => actorOf(place, token)))], "autogun");
      const cost = await lab.play(place, async (join) => {
        const [gm, player] = await gmAndPlayer(join);
        return costOf({
          ...{ name: `squad-${count}`, gm, players: [player], slowed: count === 8 },
          async act() {
            const changed = await gm.evaluate(applyAll, await gm.evaluate(openFire, WEAPON));
            if (changed < count) throw new Error(`Only ${changed} mooks fired.`);
          },
        });
      });
      measured.push({ count, ...cost });
    }
    const { growth, large, summary } = scaled(measured);
    const { cards } = worst(measured, (each) => each.cards);
    return {
      figure: `${cards} card, ${summary}`,
      met: cards === 1 && growth <= 10 * MOST_GROWTH,
      cases: measured.map((each) => ({ Mooks: each.count, ...columnsOf(each) })),
      profile: large.cpu,
    };
  },
};
