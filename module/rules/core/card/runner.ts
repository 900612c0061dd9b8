import { clockAt } from "../clock.ts";
import { seededFaces, stableId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { summarise } from "../odds.ts";
import { refuse, Refusal } from "../refusal.ts";
import type { AskRequest, ChangeRequest, DiceRequest, Pool, Progress, Request, RequestOf, Rule } from "../rule.ts";
import { copy } from "../shape.ts";
import { t, type Text } from "../text.ts";
import type { WorldView } from "../world-view.ts";
import { answers, areFaces } from "./answers.ts";
import type { Authority } from "./authority.ts";
import { audienceWithin, childBranch, isWithin, pathOf, rootBranch, type Branch } from "./branch.ts";
import { emptyJournal, type Card, type Journal } from "./card.ts";
import { Consent } from "./consent.ts";
import type { Drafted, Drafts } from "./drafts.ts";
import { Keys, lookKind } from "./keys.ts";
import { asks, walk, type Answer, type ChangeLine, type Heading, type Line } from "./lines.ts";
import { same } from "../same.ts";
import { Reads } from "./reads.ts";

const WAIT = Symbol("wait");

/** A replay looks at nothing and rolls nothing. Any other run makes its `open` reads again. */
export type Mode = { replay: true } | { replay: false; open: ReadonlySet<string> };

/** One run of a card's rule. It answers each request from the journal if it can, and otherwise from the world. */
export class RuleRunner {
  readonly journal: Journal;
  readonly lines: Line[] = [];
  readonly reads = new Reads();
  /** The sources that are no longer as the card holds them. */
  readonly edited: Text[] = [];
  readonly #card: Card;
  readonly #drafts: Drafts;
  readonly #view: WorldView;
  readonly #authority: Authority;
  readonly #consent: Consent;
  readonly #mode: Mode;
  /** The card's changes and headings as they were last shown. */
  readonly #shown = new Map<string, ChangeLine>();
  readonly #headings = new Map<string | undefined, Heading>();
  readonly #reached = new Set<string>();
  /** The queues in which a branch is waiting. */
  readonly #held = new Set<string | undefined>();
  readonly #facts: Record<string, unknown> = {};
  /** The open questions that may yet become moot. */
  readonly #open: { key: string; lines: Line[]; moot: NonNullable<AskRequest["moot"]> }[] = [];
  /** The open offers that the next change to land will withdraw. */
  readonly #lapsing: { key: string; lines: Line[] }[] = [];
  /** The open offers that the rule has gone on without. */
  readonly #provisional = new Set<{ key: string; lines: Line[]; actor: string | null }>();
  #requests = 0;

  constructor(card: Card, drafts: Drafts, authority: Authority, mode: Mode) {
    this.#card = card;
    this.#drafts = drafts;
    this.#view = drafts.view;
    this.#authority = authority;
    this.#consent = new Consent(card, authority, drafts.landed);
    this.#mode = mode;
    const trusted = authority.trust === "all";
    this.journal = trusted ? { ...card.journal, entries: { ...card.journal.entries } } : emptyJournal();
    for (const line of walk(card.lines)) {
      if (line.kind === "change") this.#shown.set(line.key, line);
      if (line.kind === "section") this.#headings.set(line.heading.actor, line.heading);
    }
  }

  async run(rule: Rule<unknown>): Promise<void> {
    await this.#drive(rule, rootBranch(this.#card, this.lines));
  }

  async #drive(rule: Rule<unknown>, branch: Branch): Promise<Progress<unknown>> {
    try {
      let step = rule.next();
      while (!step.done) {
        if (++this.#requests > LIMITS.cardSteps) refuse("refusal.tooManySteps", { limit: LIMITS.cardSteps });
        let answer = this.#answer(step.value, branch);
        if (answer instanceof Promise) answer = await answer;
        if (answer === WAIT) return { done: false };
        step = rule.next(answer);
      }
      return { done: true, value: step.value, tentative: branch.tentative };
    } catch (error) {
      if (!(error instanceof Refusal) || this.#requests > LIMITS.cardSteps) throw error;
      // Nothing is left to do for an actor that has been deleted, so the card does not wait on it.
      const gone = error.text.key === "refusal.actorGone";
      branch.lines.push(gone ? { kind: "text", text: t("card.skipsDeleted") } : { kind: "problem", text: error.text });
      return { done: false };
    }
  }

  #answer(request: Request, branch: Branch): unknown {
    if (request.kind !== "show" && !branch.concerns?.answered) branch.concerns = undefined;
    switch (request.kind) {
      case "show":
        this.#show(request.line, branch);
        return undefined;
      case "look":
        return this.#look(request, branch);
      case "source":
        return this.#source(request, branch);
      case "id": {
        const id = stableId(branch.origin, branch.keys.next("id", "id"));
        this.#drafts.issued.add(id);
        return id;
      }
      case "table":
        return this.#view.world.table(request.reference).catch((error: unknown) => {
          if (error instanceof Refusal) return error;
          throw error;
        });
      case "dice":
        return this.#dice(request, branch);
      case "ask":
        return this.#ask(request, branch);
      case "withdraw":
        this.#withdraw(request.text);
        return undefined;
      case "roster":
        return this.#roster(request.candidates, branch);
      case "change":
        return this.#change(request, branch);
      case "branch":
        return this.#branch(request, branch);
      case "join":
        branch.tentative ||= request.branches.some((progress) => progress.done && progress.tentative);
        return request.branches.every(({ done }) => done) ? undefined : WAIT;
    }
  }

  #show(line: Line, branch: Branch): void {
    if (line.kind === "fact" && !line.append) Object.assign(this.#facts, line.facts);
    // A test that has been rolled stands, whatever becomes of its target number.
    if (line.kind === "roll" && line.success !== undefined) this.reads.close(branch);
    const thrown = line.kind === "roll" || line.kind === "amount";
    if (thrown && branch.seed !== undefined) return;
    const { concerns } = branch;
    const concerned = concerns && (line.kind === "text" || (thrown && concerns.answered));
    branch.lines.push(concerned ? { ...line, actor: concerns.actor } : line);
  }

  /** Returns a copy, so that the first run sees exactly what later runs will. */
  #note<T>(key: string, value: T): T {
    this.journal.entries[key] = copy(value ?? null);
    return copy(value ?? null) as T;
  }

  #look({ name, about, aside = false, look, revisable }: RequestOf<"look">, branch: Branch): unknown {
    const key = branch.keys.next(lookKind(name, about), "look");
    if (about !== null) this.reads.note(branch, { key, actor: about, aside, awaited: branch.tentative });
    const known = this.journal.entries[key];
    const mode = this.#mode;
    if (mode.replay) return known === undefined ? WAIT : copy(known);
    const open = mode.open.has(key) && this.#view.stored(about ?? "") !== undefined;
    const again = open || (revisable && this.#rolls && !this.#landedAhead());
    return known === undefined || again ? this.#note(key, look(this.#view, this.#facts)) : copy(known);
  }

  /** Whether a change that this run has yet to reach has been applied. */
  #landedAhead(): boolean {
    return [...this.#shown.values()].some(({ key, applied }) => applied && !this.#reached.has(key));
  }

  async #source({ name, load, title }: RequestOf<"source">, branch: Branch): Promise<unknown> {
    const key = branch.keys.next(`source ${name}`);
    const known = this.journal.entries[key];
    if (known === undefined) return this.#note(key, await load(this.#view));
    if (title && this.#card.unattended && !this.#mode.replay) {
      const [present] = await Promise.allSettled([Promise.resolve(this.#view).then(load)]);
      if (present.status === "rejected" || !same(present.value, known)) this.edited.push(title(known as never));
    }
    return copy(known);
  }

  /** Whether this run may add dice and answers to the card. */
  get #rolls(): boolean {
    return !this.#mode.replay && !this.#authority.onlyAsShown;
  }

  async #roll(key: string, count: number, sides: number, { seed, secret }: Branch): Promise<number[]> {
    if (seed !== undefined) return seededFaces(seed, key, count, sides);
    return count ? this.#view.world.roll(count, sides, { key, shown: !secret }) : [];
  }

  async #dice({ count, sides, mark }: DiceRequest, branch: Branch): Promise<Pool | typeof WAIT> {
    const key = branch.keys.next(`${count}d${sides}`, `${count}d${sides}`);
    if (branch.seed !== undefined) return summarise(await this.#roll(key, count, sides, branch), mark);
    const known = this.#card.journal.entries[key];
    if (areFaces(known, count, sides)) return summarise(this.#note(key, known), mark);
    return this.#rolls ? summarise(this.#note(key, await this.#roll(key, count, sides, branch)), mark) : WAIT;
  }

  async #ask({ question, moot }: AskRequest, branch: Branch): Promise<Answer | null | typeof WAIT> {
    const { actor, prompt, fallback, dice, optional, provisional, skippableBy } = question;
    const { replies, resolveAll, rollNPCs, automatic, overdue } = this.#authority;
    const key = branch.keys.next(`ask ${actor ?? ""} ${typeof prompt === "string" ? "" : prompt.key}`, "ask");
    const known = this.journal.entries[key];
    const sent = replies.filter((reply) => reply.key === key);
    const own = sent.flatMap((reply) => (reply.speaksFor(actor) ? [reply.answer] : []));
    const take = (answer: Answer): Answer => {
      this.reads.close(branch);
      this.#confirm(branch, actor);
      if (actor !== null && own.some((other) => same(other, answer))) this.#consent.noteAnswer(actor);
      branch.concerns = actor === null ? undefined : { actor, answered: true };
      return this.#note(key, answer);
    };
    if (answers(known, question)) return take(known);
    if (moot && (known === null || (!this.#mode.replay && moot(this.#view)))) return this.#note(key, null);
    // Nobody is asked about something that may never happen.
    if (branch.tentative && branch.seed === undefined) return WAIT;

    if (this.#rolls || branch.seed !== undefined) {
      const given = own.find((answer) => answers(answer, question));
      if (given) return take(given);
      const { world } = this.#view;
      if (actor && !world.actor(actor)) return optional ? WAIT : take({ choice: fallback, amounts: {}, faces: [] });
      const skipped = sent.some((reply) => skippableBy && reply.speaksFor(skippableBy)) && this.#view.away(actor);
      const absent = automatic && !branch.manual && actor !== null && !world.attended(actor);
      const npc = rollNPCs === true && actor !== null && !this.#view.played(actor);
      const givenUp = question.reveals ? overdue?.includes(key) : resolveAll || skipped || absent || npc;
      if (provisional && (givenUp || branch.seed !== undefined)) return this.#note(key, null);
      if (!optional && (givenUp || branch.seed !== undefined)) {
        const faces = await this.#roll(key, dice?.count ?? 0, dice?.sides ?? 0, branch);
        if (skipped && !resolveAll) branch.lines.push({ kind: "text", text: t("card.wentOn") });
        return take({ choice: fallback, amounts: {}, faces });
      }
    }
    if (branch.seed === undefined) branch.lines.push({ kind: "question", key, question });
    if (moot) this.#open.push({ key, lines: branch.lines, moot });
    if (moot && question.lapses) this.#lapsing.push({ key, lines: branch.lines });
    if (!provisional) return WAIT;
    this.#provisional.add({ key, lines: branch.lines, actor });
    return null;
  }

  /** Puts a line in the place of an open question, which can then no longer be answered. */
  #close(key: string, lines: Line[], line: Line): void {
    const index = lines.findIndex((other) => other.kind === "question" && other.key === key);
    if (index < 0) return;
    lines[index] = line;
    this.#note(key, null);
  }

  #withdraw(text: Text): void {
    for (const { key, lines, moot } of this.#open) {
      if (moot(this.#view)) this.#close(key, lines, { kind: "text", text });
    }
  }

  #lapse(): void {
    for (const { key, lines } of this.#lapsing.splice(0)) this.#close(key, lines, { kind: "fact", facts: {} });
  }

  /** Withdraws the provisional offers that a branch follows from: all of them, or one actor's. */
  #confirm(branch: Branch, actor?: string | null): void {
    for (const offer of this.#provisional) {
      if (!isWithin(branch, offer.lines) || (actor !== undefined && actor !== offer.actor)) continue;
      this.#provisional.delete(offer);
      this.#close(offer.key, offer.lines, { kind: "fact", facts: {} });
    }
  }

  /** Whether landing a change unasked would take a provisional offer away. */
  #forestalls({ actor, cost }: ChangeRequest, branch: Branch): boolean {
    if (cost || this.#authority.consent?.covers(actor)) return false;
    return [...this.#provisional].some(({ lines }) => isWithin(branch, lines));
  }

  #roster(candidates: string[], branch: Branch): string[] {
    const key = branch.keys.next("roster", "roster");
    const ticks = this.journal.ticks[key] ?? {};
    const entries = [...new Set([...candidates, ...Object.keys(ticks)])].map((actor) => ({
      actor,
      name: this.#view.nameOf(actor),
      ticked: ticks[actor] ?? true,
    }));
    branch.lines.push({ kind: "roster", key, entries });
    return entries.filter(({ ticked }) => ticked).map(({ actor }) => actor);
  }

  #change(request: ChangeRequest, branch: Branch): unknown {
    const { actor, wait, permanent } = request;
    const told = typeof request.text === "function" ? undefined : request.text;
    const { textKey = typeof told === "object" ? told?.key : "" } = request;
    const key = branch.keys.next(`change ${actor} ${textKey ?? ""}`, actor);
    const shown = this.#shown.get(key);
    if (shown) this.#reached.add(key);
    const applied = shown?.applied ?? false;
    let [text, result, lands] = [told === undefined ? (shown?.text ?? null) : told, this.journal.entries[key], false];

    // A later run may yet make it, and must then go by the actor as it is by that time.
    const leftOut = (): unknown => (this.reads.keepOpen(branch, actor), wait ? WAIT : undefined);

    if (!applied && !this.#mode.replay) {
      const stored = this.#view.stored(actor) ?? refuse("refusal.actorGone");
      lands = this.#consent.allows(request, branch) && (!this.#authority.onlyAsShown || shown !== undefined);
      lands &&= !this.#forestalls(request, branch);
      if (!lands && branch.optional && !this.#authority.showsOptional) return leftOut();
      const drafted = lands
        ? this.#drafts.land(key, stored, request, branch.audience)
        : this.#drafts.preview(stored, request, branch.audience);
      text = textOf(request, drafted);
      if (wait) result = this.#note(key, drafted.result);
    } else if (!shown && branch.optional) return leftOut();

    branch.lines.push({ kind: "change", key, actor, text, applied, ...(permanent && { permanent }) });
    if (applied || lands) this.reads.close(branch, actor);
    else this.reads.keepOpen(branch, actor);
    if ((applied || lands) && text !== null && !request.cost) this.#lapse();
    if ((applied || lands) && !request.cost) this.#confirm(branch);
    branch.concerns = { actor, answered: false };
    if (!wait) return undefined;
    branch.tentative ||= !applied && !lands;
    return result === undefined ? WAIT : copy(result);
  }

  async #branch(request: RequestOf<"branch">, parent: Branch): Promise<Progress<unknown>> {
    const heading = request.heading && this.#complete(request.heading);
    const keys = new Keys(pathOf(request, parent), this.#card.positional);
    if (this.#held.has(request.queue)) return { done: false };
    const branch = childBranch({ ...request, heading }, parent, keys, audienceWithin(request, parent));
    branch.tentative ||= this.reads.awaits(request.follows);
    const { lines } = branch;
    const first = lines.length;
    const { clock } = this.#view;
    if (request.at) this.#view.clock = clockAt(clock, request.at);
    const progress = await this.#drive(request.rule, branch).finally(() => (this.#view.clock = clock));
    if (progress.done && progress.value !== undefined) parent.reads.push(...branch.reads);
    if (request.queue && !progress.done) this.#held.add(request.queue);
    if (heading && (lines.length || request.heading?.title)) {
      parent.lines.push({ kind: "section", id: keys.path.slice(0, 10), heading, lines });
    }
    return request.awaits && asks(lines.slice(first), request.awaits) ? { done: false } : progress;
  }

  /** A deleted actor keeps the name and the secrecy that it had. A hidden actor's own card is secret as a whole. */
  #complete(heading: Heading): Heading {
    const { actor } = heading;
    if (actor === undefined) return heading;
    const { world } = this.#view;
    const [appearance, earlier] = [world.appearance(actor), this.#headings.get(actor)];
    const hidden =
      actor !== this.#card.actor && (appearance ? this.#unseen(actor, earlier) : (earlier?.secret ?? true));
    const title = appearance?.name ?? earlier?.title ?? t("card.gone");
    const img = appearance?.img ?? earlier?.img ?? "";
    return { title, img, ...heading, ...(hidden && { secret: true }) };
  }

  /** Walls keep nobody off a card who was aimed at, or whom it has shown already. */
  #unseen(actor: string, earlier: Heading | undefined): boolean {
    if (!this.#view.noticeable(actor)) return true;
    const aimedAt = this.#card.actor !== "" && this.#card.targets.includes(actor);
    if (aimedAt || (earlier && !earlier.secret)) return false;
    return this.#view.screened(actor) ?? earlier !== undefined;
  }
}

const textOf = ({ text }: ChangeRequest, { before, after }: Drafted): Text | null =>
  typeof text === "function" ? text(before.system, after.system, { before: before.items, after: after.items }) : text;
