/** Milliseconds until a card is in the chat log, and until the job that posted it is over. */
export interface Posted {
  posted: number;
  finished: number;
}

export interface SentWrite {
  documentName: string;
  parentUuid?: string;
  data: { _id: string }[];
}

type Job = () => unknown;

/** Runs in a page, and gives it `bench`: what the rows do there. */
export async function installTools(psykerId: string) {
  const psyker = game.actors.get(psykerId);
  const { api } = game.system;

  // Fair dice, but the same in every run.
  const SEED = 40_000;
  let seed = SEED;
  foundry.dice.terms.Die.prototype.randomFace = function () {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % this.faces);
  };

  const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));
  await api.catchUp();
  const cast = [...new Set([psyker, ...game.scenes.active.tokens.map(({ actor }) => actor)])];
  const beginnings = cast.map(({ snapshot }) => snapshot);

  const tools = {
    psyker,
    pause,
    /** What a row keeps in the page between its visits. */
    kept: {} as Record<string, Loose>,
    powers: (): Live[] => psyker.items.filter(({ type }) => type === psyker.ruleset.power),
    /** The powers take turns. */
    power: (nth: number): Live => tools.powers()[nth % tools.powers().length] as Live,
    reseed: (nth = 0) => void (seed = SEED + 1000 * nth),
    /** Outlasts the lull for which the system and an open sheet wait before they take a change in. */
    settle: () => pause(70),
    /** Laying out the chat log takes most of a long run, and a row that counts no layout need not wait for it. */
    hidePage: () => document.body.style.setProperty("display", "none", "important"),
    frame: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),

    /** Fetches the code and the tables, which a client does only once. */
    async loadRules(): Promise<void> {
      const { ruleset, world } = await psyker.game();
      await Promise.all(Object.keys(ruleset.tables).map((role) => world.table(role)));
      await tools.frame();
    },

    /** Targets the nearest enemy. */
    aim() {
      const own = game.scenes.active.tokens.find(({ actor }) => actor === psyker);
      const distance = ({ document }: Live): number => Math.hypot(document.x - own.x, document.y - own.y);
      const foes = canvas.tokens.placeables.filter(({ document }) => document.disposition !== own.disposition);
      foes.sort((first, second) => distance(first) - distance(second))[0]?.setTarget(true);
    },

    /** Gives the actors back their points, wounds and turns, so that the next power is not refused. */
    async restore({ keepReceipts = false, to = beginnings } = {}) {
      for (const snapshot of to) {
        const actor = fromUuidSync(snapshot.uuid);
        const wanted = keepReceipts ? { ...snapshot, receipts: actor.snapshot.receipts } : snapshot;
        const differs = JSON.stringify(wanted) !== JSON.stringify(actor.snapshot);
        if (differs) await actor.update({ system: actor.systemChanges(wanted) });
      }
      await api.catchUp();
    },

    /** Takes back every card, and empties the chat log. */
    async takeBack(): Promise<void> {
      for (const card of game.messages.contents.toReversed()) if (card.isCard) await card.undo();
      await api.catchUp();
      await ChatMessage.deleteDocuments([...game.messages.keys()]);
      await pause(100);
    },

    async time(job: Job): Promise<number> {
      const start = performance.now();
      await job();
      return performance.now() - start;
    },

    /** The time until a new message is in the chat log, and until the job is over. Null if it posted none. */
    async untilPosted(job: Job): Promise<Posted | null> {
      const known = new Set(game.messages.keys());
      const log = document.querySelector("#chat .chat-log") as HTMLElement;
      let posted: number | undefined;
      const observer = new MutationObserver(() => {
        const id = log.lastElementChild?.getAttribute("data-message-id");
        if (id && !known.has(id)) posted ??= performance.now();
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
    async writesOf(job: Job): Promise<SentWrite[][]> {
      wire.sent = [];
      await job();
      return wire.sent
        .splice(0)
        .map((text) => JSON.parse(text).writes)
        .filter(Boolean);
    },
  };
  Object.assign(globalThis, { bench: tools });
  return tools;
}
