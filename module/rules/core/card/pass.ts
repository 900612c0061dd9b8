import { stableId, uniformFrom } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { summarise } from "../odds.ts";
import { refuse, Refusal } from "../refusal.ts";
import type { AskRequest, BranchOptions, ChangeRequest, DiceRequest, Pool, Progress, Request, Rule } from "../rule.ts";
import { copy } from "../shape.ts";
import type { Stage } from "../stage.ts";
import { t } from "../text.ts";
import { answers, areFaces } from "./answers.ts";
import type { Authority } from "./authority.ts";
import type { Card, Journal } from "./card.ts";
import { Drafts } from "./drafts.ts";
import { entryFor } from "./ledger.ts";
import { asks, type Answer, type Heading, type Line } from "./lines.ts";
import { same } from "./receipts.ts";

const WAIT = Symbol("wait");

interface Branch extends Omit<BranchOptions, "heading" | "key" | "cardWide" | "queue"> {
  path: string;
  steps: number;
  lines: Line[];
  secret: boolean;
  /** Blank until a change gives another result than it did in a rehearsal, or before an undo. */
  course: string;
}

/** One run of a card's rule. It answers each request from the journal if it can, and otherwise from the world. */
export class Pass {
  readonly journal: Journal;
  readonly lines: Line[] = [];
  readonly outcome: Record<string, unknown> = {};
  readonly drafts: Drafts;
  readonly #card: Card;
  readonly #stage: Stage;
  readonly #authority: Authority;
  readonly #applied: Set<string>;
  /** The queues in which a branch is waiting. */
  readonly #held = new Set<string | undefined>();
  #requests = 0;

  constructor(card: Card, stage: Stage, authority: Authority) {
    this.#card = card;
    this.#stage = stage;
    this.#authority = authority;
    this.drafts = new Drafts(stage);
    // From a journal that is not fully believed, only what this run accepts is carried over.
    const { entries, ticks, applied } = card.journal;
    this.journal =
      authority.trust === "all" ? { entries: { ...entries }, ticks, applied } : { entries: {}, ticks: {}, applied: [] };
    this.#applied = new Set(applied);
  }

  async run(rule: Rule<unknown>): Promise<void> {
    await this.#drive(rule, { path: "", steps: 0, lines: this.lines, secret: false, course: "" });
  }

  async #drive(rule: Rule<unknown>, branch: Branch): Promise<Progress<unknown>> {
    try {
      let step = rule.next();
      while (!step.done) {
        if (++this.#requests > LIMITS.cardSteps) refuse("refusal.tooManySteps", { limit: LIMITS.cardSteps });
        const answer: unknown = await this.#answer(step.value, branch);
        if (answer === WAIT) return { done: false };
        step = rule.next(answer);
      }
      return { done: true, value: step.value };
    } catch (error) {
      const exhausted = this.#requests > LIMITS.cardSteps;
      if (!(error instanceof Refusal) || exhausted) throw error;
      branch.lines.push({ kind: "problem", text: error.text });
      return { done: false };
    }
  }

  #answer(request: Request, branch: Branch): unknown {
    switch (request.kind) {
      case "show":
        if (branch.seed === undefined || request.line.kind === "text") branch.lines.push(request.line);
        return undefined;
      case "report":
        for (const [name, value] of Object.entries(request.outcome)) {
          this.outcome[name] = request.append ? [...((this.outcome[name] ?? []) as unknown[]), value] : value;
        }
        return undefined;
      case "look": {
        const key = this.#key(branch, `look${branch.course}`);
        const known = this.#believes(request.about) ? this.#card.journal.entries[key] : undefined;
        return this.#note(key, known === undefined ? request.look(this.#stage, this.outcome) : known);
      }
      case "id": {
        const id = stableId(this.#card.id, this.#key(branch, "id"));
        this.drafts.issued.add(id);
        return id;
      }
      case "table":
        return this.#stage.world.table(request.reference);
      case "item":
        return this.#stage.world.item(request.uuid);
      case "dice":
        return this.#dice(request, branch);
      case "ask":
        return this.#ask(request, branch);
      case "roster":
        return this.#roster(request.candidates, branch);
      case "change":
        return this.#change(request, branch);
      case "branch":
        return this.#branch(request, branch);
      case "wait":
        return WAIT;
    }
  }

  /** The signature keeps an old answer from being given to a different request, should the source be edited. */
  #key(branch: Branch, signature: string): string {
    return stableId(branch.path, String(branch.steps++), signature).slice(0, 10);
  }

  #believes(about: string | null): boolean {
    const { trust } = this.#authority;
    return trust === "all" || (trust === "own" && (about === null || this.#authority.authorOwns(about)));
  }

  /** Returns a copy, so that the first run sees exactly what later runs will. */
  #note<T>(key: string, value: T): T {
    this.journal.entries[key] = copy(value ?? null);
    return copy(value ?? null) as T;
  }

  async #roll(key: string, count: number, sides: number, { seed, secret }: Branch): Promise<number[]> {
    if (seed === undefined) return count ? this.#stage.world.roll(count, sides, !secret) : [];
    return Array.from({ length: count }, (_, die) => 1 + Math.floor(uniformFrom(`${die}${key}${seed}`) * sides));
  }

  async #dice({ count, sides, mark }: DiceRequest, branch: Branch): Promise<Pool> {
    const key = this.#key(branch, `${count}d${sides}`);
    const known = this.#card.journal.entries[key];
    const faces = areFaces(known, count, sides) ? known : await this.#roll(key, count, sides, branch);
    return summarise(branch.seed === undefined ? this.#note(key, faces) : faces, mark);
  }

  async #ask({ question, moot }: AskRequest, branch: Branch): Promise<Answer | null | typeof WAIT> {
    const { actor, fallback, dice, optional, skippableBy } = question;
    const { trust, replies, resolveAll, automatic } = this.#authority;
    const key = this.#key(branch, "ask");
    const believed = actor === null ? trust === "all" : this.#believes(actor);
    const known = believed ? this.#card.journal.entries[key] : undefined;
    if (moot && !answers(known, question) && (known === null || moot(this.#stage))) return this.#note(key, null);
    const sent = replies.filter((reply) => reply.key === key);
    const given = [known, ...sent.filter((reply) => reply.speaksFor(actor)).map((reply) => reply.answer)].find(
      (answer) => answers(answer, question),
    );
    if (given) return this.#note(key, given);

    const skipped = skippableBy !== undefined && sent.some((reply) => reply.speaksFor(skippableBy));
    const absent = automatic && !branch.manual && actor !== null && !this.#stage.world.attended(actor);
    const givenUp = question.reveals ? this.#authority.overdue?.includes(key) : resolveAll || skipped || absent;
    if (branch.seed !== undefined || (!optional && givenUp)) {
      const faces = await this.#roll(key, dice?.count ?? 0, dice?.sides ?? 0, branch);
      const answer = { choice: fallback, amounts: {}, faces };
      return branch.seed === undefined ? this.#note(key, answer) : answer;
    }
    branch.lines.push({ kind: "question", key, question });
    return WAIT;
  }

  #roster(candidates: string[], branch: Branch): string[] {
    const key = this.#key(branch, "roster");
    const ticks = this.journal.ticks[key] ?? {};
    const entries = [...new Set([...candidates, ...Object.keys(ticks)])].map((actor) => {
      const stage = this.#stage;
      const locked = entryFor(stage.world.actor(actor), this.#card.id) !== undefined && actor !== this.#card.actor;
      return { actor, name: stage.nameOf(actor), ticked: ticks[actor] ?? true, locked };
    });
    branch.lines.push({ kind: "roster", key, entries });
    return entries.filter(({ ticked }) => ticked).map(({ actor }) => actor);
  }

  #permits({ actor, tidying }: ChangeRequest, branch: Branch): boolean {
    const { rehearsal, consent, automatic } = this.#authority;
    const own = actor === this.#card.actor && this.#authority.authorOwns(actor);
    if (rehearsal) return own;
    if (!this.#authority.writes(actor)) return false;
    if (own || consent) return true;
    if (this.#card.unattended) return false;
    return tidying === true || branch.volunteer === actor || (automatic && !branch.manual);
  }

  #change(request: ChangeRequest, branch: Branch): unknown {
    const { actor, text, wait } = request;
    const key = this.#key(branch, actor);
    const stored = this.#stage.stored(actor);
    const listed = this.#applied.has(key) && this.#believes(actor);
    const applied = listed || (entryFor(stored, this.#card.id)?.steps.includes(key) ?? false);
    const possible = stored !== undefined && this.#permits(request, branch);
    if (!applied && !possible && branch.optional) return wait ? WAIT : undefined;
    if (!applied && !stored) refuse("refusal.actorGone");
    branch.lines.push({ kind: "change", key, actor, text, applied, ...(request.kept && { kept: true }) });

    if (applied) return wait ? this.#conclude(key, this.#card.journal.entries[key], branch) : undefined;
    if (!possible) return wait ? WAIT : undefined;
    const result = this.drafts.make(key, stored, request);
    return wait ? this.#conclude(key, result, branch) : undefined;
  }

  /** After a different result the rule may go another way, so what it saw last time must not answer its looks. */
  #conclude(key: string, result: unknown, branch: Branch): unknown {
    const { entries } = this.#card.journal;
    const differs = key in entries && !same(entries[key], result ?? null);
    const course = differs ? stableId(JSON.stringify(result ?? null)) : entries[`${key}~`];
    if (typeof course === "string") branch.course += this.#note(`${key}~`, course);
    return this.#note(key, result);
  }

  async #branch(request: Extract<Request, { kind: "branch" }>, parent: Branch): Promise<Progress<unknown>> {
    const heading = request.heading && this.#complete(request.heading);
    const lines: Line[] = heading ? [] : parent.lines;
    const first = lines.length;
    const path =
      request.key === undefined
        ? this.#key(parent, "branch")
        : stableId(request.cardWide ? "" : parent.path, request.key);
    if (this.#held.has(request.queue)) return { done: false };
    const branch = {
      path,
      steps: 0,
      lines,
      secret: parent.secret || heading?.secret === true,
      volunteer: request.volunteer ?? parent.volunteer,
      manual: request.manual === true || parent.manual === true,
      optional: request.optional ?? parent.optional,
      seed: parent.seed ?? request.seed,
      course: parent.course,
    };
    const progress = await this.#drive(request.rule, branch);
    if (progress.done && progress.value !== undefined) parent.course = branch.course;
    if (request.queue && !progress.done) this.#held.add(request.queue);
    if (heading && (lines.length || request.heading?.title)) parent.lines.push({ kind: "section", heading, lines });
    return request.awaits !== undefined && asks(lines.slice(first), request.awaits) ? { done: false } : progress;
  }

  #complete(heading: Heading): Heading {
    if (heading.actor === undefined) return heading;
    const actor = this.#stage.world.appearance(heading.actor);
    const secret = heading.secret === true || this.#stage.world.hidden(heading.actor);
    return { title: actor?.name ?? t("card.gone"), img: actor?.img ?? "", ...heading, secret };
  }
}
