/* One user's half of the simulation, bundled and run in their page. */
import { clearScene, EVERYONE, GM_ONLY, PLAYERS_ONLY, setScene, trimLog } from "./moves.ts";
import * as script from "./scripted-moves.ts";
import { seeded } from "./random.ts";

/** A write that the sandbox failed on purpose, or that came just after someone deleted its document. */
const FAILED_WRITE = /told to fail this write|connection was lost|does not exist/;

function weighted(moves, random) {
  let lot = random.next() * moves.reduce((sum, [, weight]) => sum + weight, 0);
  return moves.find(([, weight]) => (lot -= weight) < 0) ?? moves[0];
}

async function step(random) {
  for (let tries = 0; tries < 20; tries++) {
    const [name, , move] = weighted([...EVERYONE, ...(game.user.isGM ? GM_ONLY : PLAYERS_ONLY)], random);
    try {
      const done = await move(random);
      if (done !== false) return name === "click" ? done : `${name} ${typeof done === "string" ? done : ""}`;
    } catch (error) {
      if (FAILED_WRITE.test(error.message)) return `interrupted ${name}`;
      console.error(`${name}: ${error.stack}`);
      return `threw ${name}`;
    }
  }
  return undefined;
}

export default function install(secretNames) {
  // Nobody watches, so nothing is drawn but the cards that a move reads.
  document.body.style.setProperty("display", "none", "important");
  globalThis.requestAnimationFrame = () => 0;
  ui.chat.updateMessage = async () => {};
  for (const panel of [ui.actors, ui.combat]) panel.render = async () => panel;
  ui.notifications.warn = (_key, { format: { text } }) => {
    const leaked = !game.user.isGM && secretNames.some((name) => text.includes(name));
    if (leaked || /Error: /.test(text) !== FAILED_WRITE.test(text)) console.error(`A notification says: ${text}`);
  };
  globalThis.secretNames = secretNames;
  globalThis.simulation = {
    ...script,
    clearScene,
    setScene,
    trimLog,
    /** The answer to a ping comes after all that the server had sent before it. */
    catchUp: () => game.socket.request({ type: "ping" }).then(() => game.system.api.catchUp()),
    loadDice(seed) {
      script.fixDice(null);
      CONFIG.Dice.randomUniform = seeded(seed).next;
    },
    /** Gives a line for each step taken. */
    async play({ seed, steps }) {
      const [random, log] = [seeded(seed), []];
      while (steps-- > 0) log.push(await step(random));
      return log.filter(Boolean);
    },
  };
}
