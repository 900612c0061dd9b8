import { entriesOn, holdOf, reopened, selecting, type Selection } from "./actions/time.ts";
import { advance, type Advance } from "./card/advance.ts";
import { PREVIEW, type Authority } from "./card/authority.ts";
import { eventPath } from "./card/branch.ts";
import { newCard, type Card } from "./card/card.ts";
import { untold, walk } from "./card/lines.ts";
import type { Write } from "./card/receipts.ts";
import { Summary } from "./card/summary.ts";
import type { Clock } from "./clock.ts";
import { iconPath } from "./ids.ts";
import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import type { Game } from "./ruleset.ts";
import { eventOf, isLate, isSkipped, Timeline, type Entry, type Scheduled } from "./schedule.ts";
import { skip, type Skipping } from "./skip.ts";
import { label } from "./text.ts";
import { WorldView } from "./world-view.ts";

export interface Timekeeping extends Selection, Pick<Skipping, "actors" | "spared" | "pause"> {
  /** For a new card. */
  id: string;
  authority: Pick<Authority, "authorOwns" | "writes" | "acceptsAll" | "automatic">;
  /** Nobody is on the scene, so its questions take their defaults and one card gathers it all. */
  offstage: boolean;
  /** The last card for these actors, if nothing but routine is on it. */
  gathering?: Card | undefined;
  /** The card of this round of combat, which grows turn by turn. */
  round?: Card | undefined;
  seed?: number | undefined;
  /** It may be undone with its cause, so even its bookkeeping needs a card and receipts. */
  undoable?: boolean;
}

export interface Step {
  /** Null when there is only bookkeeping. It has the id of `gathering` when it takes that card's place. */
  card: Card | null;
  writes: Write[];
  /** Later steps may be gathered onto its card. */
  routine: boolean;
  /** The skip stopped before an entry that would kill. This is the request for the `lethal` action. */
  stopped?: { hold: string; effect: string; seed: number; targets: string[] };
}

const unreceipted = (writes: Write[]): Write[] =>
  writes.map(({ before, after }) => ({ before, after: { ...after, receipts: before.receipts } }));

/** Every roll passed, and nothing came of it. */
const isRoutine = ({ lines }: Card): boolean =>
  [...walk(lines)].every(
    (line) => untold(line) || line.kind === "section" || (line.kind === "roll" && line.success === true),
  );

function blankCard({ ruleset }: Game, { id, actors, timed, held }: Timekeeping): Card {
  const intent = {
    ruleset: ruleset.id,
    action: "time",
    actor: "",
    item: "",
    targets: actors,
    options: { timed, held },
  };
  return { ...newCard(id, intent), img: iconPath("sands-of-time") };
}

async function summarised(game: Game, keeping: Timekeeping, timePassed: boolean, open: Entry[] = []): Promise<Step> {
  const { actors, spared, pause, offstage, gathering, authority } = keeping;
  const [seed = 0] = keeping.seed
    ? [keeping.seed]
    : await game.world.roll(1, LIMITS.faces, { key: "seed", shown: false });
  const blank = { ...blankCard(game, keeping), targets: [], title: timePassed && !offstage ? label("time") : "" };
  const card = offstage ? (gathering ?? blank) : blank;
  const events = new Set(open.map((entry) => eventOf(entry)));
  const endsAt = (entry: Entry): boolean => events.has(eventOf(entry));
  const skipping = { card, actors, spared, pause, seed, wanted: selecting(keeping), endsAt, writes: authority.writes };
  const { stop, ...result } = await skip(game, skipping);
  if (!stop) return { ...result, routine: offstage };
  const { entry, concerned: targets } = stop;
  const effect = ["repeat", "ending", "lapse"].includes(entry.kind) ? entry.id : "";
  return { ...result, routine: offstage, stopped: { hold: holdOf(entry), effect, seed, targets } };
}

/** An event has the same keys whenever it comes, so a card cannot play one again after a step back. */
const hasPlayed = ({ lines }: Card, entry: Entry): boolean =>
  lines.some((line) => line.kind === "section" && line.id && eventPath(eventOf(entry)).startsWith(line.id));

async function played(game: Game, keeping: Timekeeping, due: Entry[]): Promise<Step> {
  const { gathering, undoable, round, actors } = keeping;
  const run = (card: Card): Promise<Advance> => advance(card, game, { ...PREVIEW, ...keeping.authority });
  const grown = round && !due.some((entry) => hasPlayed(round, entry)) ? await run(reopened(round, actors)) : undefined;
  // A card that a late roll has ended takes nothing more.
  const grew = round && grown && !grown.card.closed && entriesOn(grown.card) > entriesOn(round);
  const { card, writes } = grew ? grown : await run(blankCard(game, keeping));
  const routine = isRoutine(card) && !game.world.clock.combats.length && !undoable;
  if (!routine || !gathering || card.lines.every(untold)) return { card, writes, routine };
  const lines = new Summary().add(gathering.lines).add(card.lines).lines;
  return { card: { ...gathering, lines, closed: "final" }, writes: unreceipted(writes), routine };
}

/** It reads the same in a summary as on a card of its own. */
const isQuiet = ({ kind, acts }: Entry): boolean => (kind === "ending" || kind === "firstTurn") && !acts;

/** A wargame's turn that the tracker has jumped over. It brings the next behind it, so it belongs in a summary. */
const isMissed = ({ kind, every, at }: Scheduled, clock: Clock): boolean =>
  kind === "turn" && !every && at.now < clock.now;

/** Those of these entries that the next open card is to play. */
function nextOpen(entries: Scheduled[], clock: Clock): Scheduled[] {
  if (entries.some((entry) => isSkipped(entry, clock) || isMissed(entry, clock))) return [];
  const lateRolls = entries.filter((entry) => isLate(entry, clock) && !isQuiet(entry));
  if (!lateRolls.length) return entries.filter((entry) => !isLate(entry, clock));
  const earliest = Math.min(...lateRolls.map(({ at }) => at.now));
  return lateRolls.filter(({ at }) => at.now === earliest);
}

/** Works out the next card for what has fallen due, if anything has. Call it again once that has been stored. */
export async function keepTime(game: Game, keeping: Timekeeping): Promise<Step | undefined> {
  const { clock } = game.world;
  const view = new WorldView(game.world);
  const timeline = new Timeline(keeping.actors, game.rules, selecting(keeping));
  const [due, first] = [timeline.due(view), timeline.first(view)];
  if (!first) return undefined;
  const isPublic = ({ audience, holder }: Entry): boolean => !audience && !game.world.hidden(holder);
  const skipped = due.filter((entry) => isSkipped(entry, clock));
  // Everyone reads the heading, so no secret may decide it.
  const timePassed = skipped.some((entry) => entry.due && entry.due.time < clock.now && isPublic(entry));
  // Nor may a secret decide whether a public event is rolled openly. A summary of secrets ends before it.
  const open = keeping.offstage ? [] : nextOpen(due.filter(isPublic), clock);
  // A secret would put the endings before that event in its summary, so they go into one without it too.
  const leadsUp = open.length > 0 && isQuiet(first) && isLate(first, clock);
  const jumped = due.some((entry) => isPublic(entry) && entry.due && isMissed(entry, clock));
  const step = await (keeping.offstage || leadsUp || jumped || (skipped.length && !open.includes(first))
    ? summarised(game, keeping, timePassed, open)
    : played(game, keeping, due).catch((error: unknown) => {
        // A summary plays each entry apart, and so can tell which one is at fault.
        if (error instanceof Refusal) return summarised(game, keeping, false);
        throw error;
      }));
  if (!step.card?.lines.every(untold) || step.card.id === keeping.round?.id || (keeping.undoable && step.writes.length))
    return step;
  return { ...step, card: null, writes: unreceipted(step.writes) };
}
