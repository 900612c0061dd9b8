/** Runs in a page, and gives it `bench`: what the rows do there. */
export async function installTools(psykerId: string): Promise<void> {
  const psyker = game.actors.get(psykerId);
  const { api } = game.system;

  // Fair dice, but the same in every run.
  let seed = 40_000;
  foundry.dice.terms.Die.prototype.randomFace = function () {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % this.faces);
  };

  let writes = [];
  const { send } = WebSocket.prototype;
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const cast = [...game.actors].map((actor) => ({ _id: actor.id, system: actor.toObject().system }));

  globalThis.bench = {
    psyker,
    pause,
    powers: () => psyker.items.filter(({ type }) => type === psyker.ruleset.power),
    frame: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),

    /** Targets the nearest enemy. */
    aim() {
      const own = canvas.tokens.placeables.find(({ actor }) => actor === psyker).document;
      const distance = ({ document }) => Math.hypot(document.x - own.x, document.y - own.y);
      const foes = canvas.tokens.placeables.filter(({ document }) => document.disposition !== own.disposition);
      foes.sort((first, second) => distance(first) - distance(second))[0].setTarget(true);
    },

    /** Gives the actors back their points, wounds and turns, so that the next power is not refused. */
    async restore() {
      const changed = cast.filter(({ _id }) => game.actors.get(_id).system.ledger.length);
      await Actor.updateDocuments(structuredClone(changed));
      await api.catchUp();
    },

    async time(job) {
      const start = performance.now();
      await job();
      return performance.now() - start;
    },

    /** The time until a new message is in the chat log, and until the job is over. Null if it posted none. */
    async untilPosted(job) {
      const known = new Set(game.messages.keys());
      const log = document.querySelector("#chat .chat-log");
      let posted;
      const observer = new MutationObserver(() => {
        if (log.lastElementChild && !known.has(log.lastElementChild.dataset.messageId)) posted ??= performance.now();
      });
      observer.observe(log, { childList: true });
      const start = performance.now();
      await job();
      const finished = performance.now();
      while (!posted && game.messages.size > known.size) await pause(1);
      observer.disconnect();
      return posted ? { posted: posted - start, finished: Math.max(posted, finished) - start } : null;
    },

    /** The writes that this client really sends to the server during a job, in a list for each request. */
    async writesOf(job) {
      writes = [];
      WebSocket.prototype.send = function (text) {
        writes.push(text);
        return send.call(this, text);
      };
      await job();
      WebSocket.prototype.send = send;
      return writes.map((text) => JSON.parse(text).writes).filter(Boolean);
    },
  };
  await api.catchUp();
}
