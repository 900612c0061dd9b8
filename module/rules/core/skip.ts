import type { Advance } from "./card/advance.ts";
import { PREVIEW, type Authority } from "./card/authority.ts";
import { eventPath } from "./card/branch.ts";
import { emptyJournal, type Card } from "./card/card.ts";
import { Drafts } from "./card/drafts.ts";
import { keyOf } from "./card/keys.ts";
import { walk, type Line } from "./card/lines.ts";
import { RuleRunner } from "./card/runner.ts";
import { Summary } from "./card/summary.ts";
import { clockAt, ROUND_SECONDS } from "./clock.ts";
import { dropRepeats, playEntry, type Playing } from "./events.ts";
import { groupBy } from "./group.ts";
import { seededFaces } from "./ids.ts";
import { Refusal } from "./refusal.ts";
import { change, say, type Rule } from "./rule.ts";
import type { Game } from "./ruleset.ts";
import { eventOf, Timeline, timesOwed, type Entry, type Scheduled } from "./schedule.ts";
import { blankScope, type Scope } from "./scope.ts";
import { t, type Text } from "./text.ts";
import type { WorldView } from "./world-view.ts";

const EVENTS_IN_A_CHUNK = 50;
/** How many occurrences a stride looks ahead at first. */
const FIRST_REACH = 16;

const strides = (entry: Entry): boolean => entry.every !== undefined && entry.kind !== "repeat";

export interface Skipping {
  /** The card to sum it up on. Its lines, if it has any, are added to. */
  card: Card;
  actors: string[];
  wanted: (entry: Entry) => boolean;
  /** It ends before the first of these entries, which are to be rolled openly. */
  endsAt: (entry: Entry) => boolean;
  seed: number;
  writes: Authority["writes"];
  /** The actors that it must not kill unasked. */
  spared: string[];
  /** Called between chunks, so that the page can draw itself. */
  pause: () => Promise<void>;
}

/** The entry that would have killed one of the spared. Nothing from then on has been played. */
export interface Stop {
  entry: Scheduled;
  /** Its holder, those whom it would kill, and all whose effects hang on theirs or the reverse. */
  concerned: string[];
}

export interface Skipped extends Advance {
  stop?: Stop;
}

function withTied(actors: string[], view: WorldView): string[] {
  const ties = view
    .holders()
    .flatMap((holder) =>
      view.held(holder).map(({ source, sharedWith }) => [holder, ...sharedWith, ...(source ? [source.actor] : [])]),
    );
  const tied = ties.filter((tie) => tie.some((uuid) => actors.includes(uuid)));
  return [...new Set([...actors, ...tied.flat()])].filter((uuid) => view.stored(uuid));
}

/** Plays everything that is due, one event after another, with seeded dice and the default answer to each question. */
class Skip {
  readonly summary = new Summary();
  readonly drafts: Drafts;
  readonly #game: Game;
  readonly #skipping: Skipping;
  readonly #timeline: Timeline;

  constructor(game: Game, skipping: Skipping) {
    this.#game = game;
    this.#skipping = skipping;
    this.drafts = new Drafts(game.world, skipping.card.id);
    this.#timeline = new Timeline(skipping.actors, game.rules, skipping.wanted);
  }

  async run(): Promise<Stop | undefined> {
    const { landed, view } = this.drafts;
    // Effects that have run out since were still acting when the first entry fell due.
    landed.clock = {
      ...landed.clock,
      now: Math.min(landed.clock.now, ...this.#timeline.due(landed).map(({ at }) => at.now)),
    };
    for (let events = 1, entry; (entry = this.#timeline.first(landed)); events++) {
      if (this.#skipping.endsAt(entry)) break;
      if (events % EVENTS_IN_A_CHUNK === 0) await this.#skipping.pause();
      landed.clock = clockAt(view.clock, entry.at);
      if (await this.#passUneventful(entry)) continue;
      const lines = await this.#playOrGiveUp(entry);
      const killed = entry.acts ? this.#killed() : [];
      if (killed.length) {
        this.drafts.rollBack();
        return { entry, concerned: withTied([entry.holder, ...killed], landed) };
      }
      this.#keep(lines);
    }
    return undefined;
  }

  #keep(lines: Line[]): void {
    this.summary.add(lines);
    this.drafts.checkpoint();
  }

  #killed(): string[] {
    const dead = ({ system }: { system: { effects: { statuses: string[] }[] } }): boolean =>
      system.effects.some(({ statuses }) => statuses.includes("dead"));
    return this.drafts.recent
      .filter(({ before, after }) => this.#skipping.spared.includes(after.uuid) && dead(after) && !dead(before))
      .map(({ after }) => after.uuid);
  }

  async #play(entry: Scheduled, instead?: Playing["instead"]): Promise<Line[]> {
    const { card, seed, writes } = this.#skipping;
    const authority = { ...PREVIEW, writes, consent: { covers: () => true } };
    const blank = { ...card, journal: emptyJournal(), lines: [] };
    const runner = new RuleRunner(blank, this.drafts, authority, { replay: false, open: new Set() });
    this.#timeline.take(entry);
    await runner.run(playEntry(entry, blankScope(this.#game, ""), { seed, instead }));
    return runner.lines;
  }

  /** One effect that cannot be played must not hold up the rest, now or at any later tick. */
  async #playOrGiveUp(entry: Scheduled): Promise<Line[]> {
    try {
      return await this.#play(entry, this.#isUneventful(entry) ? this.#passing(entry, 1) : undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.drafts.rollBack();
      return this.#giveUp(entry, error.text);
    }
  }

  #giveUp(entry: Scheduled, reason: Text): Promise<Line[]> {
    const owed = timesOwed(entry, this.#game.world.clock);
    function* rule(): Rule {
      yield* say(t("time.notPlayed", { name: entry.title, reason }), "gm");
      if (entry.kind === "repeat") return yield* dropRepeats(entry, owed);
      yield* change(
        entry.holder,
        null,
        ({ system }) => {
          system.effects = system.effects.filter(({ id }) => id !== entry.id);
        },
        { permanent: true },
      );
    }
    return this.#play(entry, { rule, times: 1 });
  }

  /** What the nth occurrence of an entry would roll first, after so many have been passed over. */
  #firstDice(entry: Entry, passed: number): (nth: number, count: number, sides: number) => number[] {
    return (nth, count, sides) => {
      const key = keyOf(eventPath(eventOf(entry, passed + nth)), `${count}d${sides}`, 0);
      return seededFaces(this.#skipping.seed, key, count, sides);
    };
  }

  /** It reads the same as one in a stride, because where a stride ends can depend on a secret. */
  #isUneventful(entry: Scheduled): boolean {
    const { uneventful } = this.#game.rules.schedule ?? {};
    return strides(entry) && uneventful?.count(entry, this.drafts.landed, 1, this.#firstDice(entry, 0), 0) === 1;
  }

  #passing(entry: Scheduled, times: number): Playing["instead"] {
    const { uneventful } = this.#game.rules.schedule ?? {};
    return uneventful && { rule: (scope: Scope) => uneventful.pass(entry, times, scope), times };
  }

  /** Takes in one stride the occurrences that change nothing, up to the first entry of any actor that does. */
  async #passUneventful(first: Scheduled): Promise<boolean> {
    const { uneventful } = this.#game.rules.schedule ?? {};
    if (!uneventful || !strides(first)) return false;
    const { landed } = this.drafts;
    const due = this.#timeline.due(landed);
    const passable = (entry: Entry): boolean => strides(entry) && !this.#skipping.endsAt(entry);
    let horizon = Math.min(landed.world.clock.now, ...due.filter((entry) => !passable(entry)).map(({ at }) => at.now));
    // Within a round the order depends on turns, so the last round before the horizon is played entry by entry.
    const before = ({ at, every = 1 }: Scheduled): number =>
      Math.max(0, Math.ceil((horizon - ROUND_SECONDS - at.now) / every));
    const striding = due.filter(passable);
    const counted = new Map<Scheduled, number>();
    // One entry's event makes it pointless to have looked further for the others, so all look ahead together.
    for (let reach = FIRST_REACH, further = true; further; reach *= 2) {
      for (const entry of striding) {
        const done = counted.get(entry) ?? 0;
        const limit = Math.min(before(entry), reach) - done;
        if (limit <= 0) continue;
        const count = uneventful.count(entry, landed, limit, this.#firstDice(entry, done), done);
        counted.set(entry, done + count);
        if (count < limit) horizon = entry.at.now + (done + count) * (entry.every ?? 0);
      }
      further = striding.some((entry) => before(entry) > reach);
    }
    const passing = striding.filter(before);
    for (const entry of passing) this.#keep(await this.#play(entry, this.#passing(entry, before(entry))));
    return passing.length > 0;
  }
}

/** Gives what the same time in short steps would give, summed up on one card that can only be undone. */
export async function skip(game: Game, skipping: Skipping): Promise<Skipped> {
  const run = new Skip(game, skipping);
  run.summary.add(skipping.card.lines);
  const stop = await run.run();
  const { lines } = run.summary;
  const changes = groupBy(
    [...walk(lines)].filter((line) => line.kind === "change"),
    ({ actor }) => actor,
  );
  const writes = run.drafts.writes(true, (actor) => changes.get(actor)?.map(({ key }) => key) ?? []);
  return {
    card: { ...skipping.card, lines, closed: "final", state: "writing" },
    writes,
    ...(stop && { stop }),
  };
}
