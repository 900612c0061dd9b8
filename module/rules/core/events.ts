import type { ActorData } from "./actor.ts";
import { later, nextTurn, ROUND_SECONDS, tookFirstTurn } from "./clock.ts";
import type { Effect } from "./effects.ts";
import { returning } from "./expiry.ts";
import { endEffect, scopeOf } from "./lasting.ts";
import { LIMITS } from "./limits.ts";
import { stillReaches } from "./reach.ts";
import { branch, change, commit, look, say, type BranchOptions, type Rule } from "./rule.ts";
import { eventOf, type Entry, type Scheduled } from "./schedule.ts";
import { enact, withVariables, type Scope } from "./scope.ts";
import { t } from "./text.ts";
import type { WorldView } from "./world-view.ts";

/** Time must not bring the same thing twice, so the change that moves an entry on survives undo. */
const PERMANENT = { permanent: true };

const effectOf = ({ id }: Entry, { system }: ActorData): Effect | undefined =>
  system.effects.find((effect) => effect.id === id);

const editEffect = (entry: Entry, edit: (effect: Effect, view: WorldView) => void): Rule =>
  change(
    entry.holder,
    null,
    (draft, view) => {
      const effect = effectOf(entry, draft);
      if (effect) edit(effect, view);
    },
    PERMANENT,
  );

function moveOn({ repeat }: Effect, count: number): void {
  if (!repeat) return;
  repeat.next = later(repeat.next, count * repeat.every);
  if (repeat.left !== null) repeat.left = Math.max(0, repeat.left - count);
}

/** Gives up this many of an effect's repeats. */
export const dropRepeats = (entry: Entry, count: number): Rule => editEffect(entry, (effect) => moveOn(effect, count));

function* repeat(entry: Entry, scope: Scope): Rule {
  const claim = (draft: ActorData): Effect | null => {
    const effect = effectOf(entry, draft);
    if (!effect || effect.repeat?.next.time !== entry.due?.time) return null;
    moveOn(effect, 1);
    return effect;
  };
  const effect = yield* commit(entry.holder, null, claim, PERMANENT);
  if (!effect) return;
  const rounds = Math.max(1, Math.ceil(((entry.due?.time ?? 0) - effect.start) / ROUND_SECONDS));
  const own = withVariables(scopeOf(effect, entry.holder, scope), { rounds });
  const consequences = effect.repeat?.consequences ?? [];
  function* repeating(): Rule {
    if (yield* stillReaches(own)) yield* enact(consequences, own);
  }
  yield* branch(repeating(), { heading: { title: effect.name, img: effect.img, attribution: true } });
}

/** A repeat rests while its holder is dead or it is past its limit, and owes nothing for that time afterwards. */
function* togglePause(entry: Entry): Rule {
  if (entry.spent) yield* say(t("time.tooManyRepeats", { name: entry.title, limit: LIMITS.repeats }), "gm");
  yield* editEffect(entry, ({ repeat: paused }, { clock }) => {
    if (!paused) return;
    paused.paused = !paused.paused;
    if (!paused.paused) paused.next = nextTurn(clock, entry.holder, "start");
  });
}

/** An effect of so many rounds costs that many turns. If its holder has had one in its first round, it ends a turn sooner. */
const countFirstTurn = (entry: Entry): Rule =>
  editEffect(entry, (effect, { world: { clock } }) => {
    if (!effect.ends?.firstTurn) return;
    const { firstTurn, ...ends } = effect.ends;
    effect.ends = tookFirstTurn(firstTurn, clock, entry.holder) ? { ...ends, edge: "start" } : ends;
  });

function* end(entry: Entry, scope: Scope): Rule {
  const name = yield* look("name", (view) => view.find({ actor: entry.holder, id: entry.id })?.effect.name ?? null);
  yield* endEffect({ actor: entry.holder, id: entry.id }, name, scope, PERMANENT);
}

const bringBack = ({ holder, id, title }: Entry): Rule =>
  change(
    holder,
    t("change.effect", { what: [title], duration: t("time.notOver") }),
    ({ system }, view) => {
      const stored = view.stored(holder);
      const effects = stored ? returning(stored, view.world.clock) : [];
      system.effects.push(...effects.filter((effect) => effect.id === id));
    },
    PERMANENT,
  );

function* ruleOf(entry: Entry, scope: Scope): Rule {
  const { schedule, trigger } = scope.rules;
  if (entry.kind === "repeat") yield* repeat(entry, scope);
  else if (entry.kind === "ending" || entry.kind === "lapse") yield* end(entry, scope);
  else if (entry.kind === "return") yield* bringBack(entry);
  else if (entry.kind === "pause") yield* togglePause(entry);
  else if (entry.kind === "firstTurn") yield* countFirstTurn(entry);
  else if (entry.kind === "trigger") yield* trigger?.run(scope) ?? [];
  else yield* schedule?.run(entry, scope) ?? [];
}

export interface Playing extends Pick<BranchOptions, "seed" | "manual"> {
  /** Plays this in the entry's place, as so many of its occurrences. */
  instead?: { rule: (scope: Scope) => Rule; times: number };
}

/** Plays one entry of the schedule, with the clock at its own time and for its own audience. */
export function* playEntry(entry: Scheduled, outer: Scope, { instead, ...options }: Playing = {}): Rule {
  const { holder, title, audience, at, unit } = entry;
  const scope = { ...outer, caster: holder, subject: holder, targets: [] };
  yield* branch(instead ? instead.rule(scope) : ruleOf(entry, scope), {
    ...options,
    heading: {
      actor: holder,
      event: title,
      ...(unit && { unit }),
      ...(audience && { audience }),
      ...(instead && { times: instead.times }),
    },
    event: eventOf(entry),
    at,
    ...(!options.manual && { consentOf: holder }),
  });
}
