import type { Card as MacroCard, Draw as DrawReport, Outcome, Question } from "../../types/psykana.d.ts";
import { fromCardData, type CardData } from "../data/card.ts";
import { attempt } from "../localize.ts";
import { once } from "../once.ts";
import { play } from "../engine/load.ts";
import type { Order } from "../engine/replies.ts";
import type { Card } from "../rules/core/card/card.ts";
import { visibleTo, walk, type Answer } from "../rules/core/card/lines.ts";

export const cardRenderer = once(() => import("../applications/card.ts"));

/** All that "Reveal to Everyone" and "Make Private" send. */
const READERS = ["_id", "_stats", "whisper", "blind"];

export function findActor(uuid: string): Actor | null {
  try {
    return foundry.utils.fromUuidSync(uuid as never, { strict: false }) as Actor | null;
  } catch {
    // The actor of a token that has since been linked can no longer be resolved.
    return null;
  }
}

export const owns = (uuid: string): boolean => findActor(uuid)?.isOwner ?? false;

export class PsykanaMessage<Type extends ChatMessage.SubType = ChatMessage.SubType>
  extends ChatMessage<Type>
  implements MacroCard
{
  /** What the `psykana.*` hooks have already told this client. */
  #announced = this.#news;

  get isCard(): boolean {
    return (this.type as string) === "card";
  }

  get isReply(): boolean {
    return (this.type as string) === "reply";
  }

  get cardData(): CardData {
    return this._source.system as never;
  }

  get card(): Card {
    return fromCardData(this.id ?? "", this.cardData, this.whisper.length > 0);
  }

  get state(): Card["state"] {
    return this.cardData.state;
  }

  get outcome(): Outcome {
    if (!this.isCard || !this.#readable) return {};
    const { outcome, lines } = this.cardData;
    if (game.user.isGM || !Array.isArray(outcome.draws)) return outcome;
    const secret = new Set(
      [...walk(lines)].map((line) => line.kind === "section" && line.heading.secret && line.heading.actor),
    );
    return {
      ...outcome,
      draws: (outcome.draws as DrawReport[]).filter(({ actor }) => !secret.has(actor) || owns(actor)),
    };
  }

  get questions(): Question[] {
    if (!this.isCard || !this.#readable || !["waiting", "done"].includes(this.state)) return [];
    return [...walk(visibleTo({ gm: game.user.isGM, owns }, this.cardData.lines))].flatMap((line) => {
      if (line.kind !== "question" || line.question.reveals) return [];
      return { key: line.key, actor: line.question.actor, choices: line.question.choices.map(({ id }) => id) };
    });
  }

  override get visible(): boolean {
    return !this.isReply && !(this.isCard && this.cardData.silent) && super.visible;
  }

  /** Core hides a blind message from its author only if it carries a roll, and not every power needs one. */
  get #readable(): boolean {
    return this.isContentVisible && (game.user.isGM || !this.blind);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    if (!this.isCard) return html;
    if (this.#readable) await (await cardRenderer()).drawCard(this, html);
    else html.querySelector(".message-content")?.replaceChildren(game.i18n.localize("PSYKANA.card.unseen"));
    return html;
  }

  /** Answers one of the card's questions, rolling its dice if it has any. */
  async answer(key: string, answer: Pick<Answer, "choice"> & Partial<Pick<Answer, "amounts">>): Promise<void> {
    await attempt(async () => (await play()).answer(this, key, answer));
  }

  /** The GM's consent. With `resolveAll`, every open question takes its fallback first. */
  apply({ resolveAll = false } = {}): Promise<void> {
    return this.#send({ kind: resolveAll ? "resolve" : "apply" });
  }

  undo(): Promise<void> {
    return this.#send({ kind: "undo" });
  }

  /** Puts actors into one of the card's rosters, or leaves them out. */
  tick(key: string, actors: string[], ticked: boolean): Promise<void> {
    return this.#send({ kind: "tick", key, actors, ticked });
  }

  /** Tries again whatever needs nobody's consent. */
  retry(): Promise<void> {
    return this.#send({ kind: "retry" });
  }

  async #send(order: Order): Promise<void> {
    await attempt(async () => (await play()).send(this, order));
  }

  get #news(): { manifested: boolean; draws: DrawReport[] } {
    if (!this.isCard || ["new", "writing", "refused"].includes(this.cardData.state))
      return { manifested: false, draws: [] };
    const { action, outcome } = this.cardData;
    const draws = Array.isArray(outcome.draws) ? (outcome.draws as DrawReport[]) : [];
    return {
      manifested: action === "manifest" && "success" in outcome,
      draws: draws.filter(({ peril, actor }) => peril && actor),
    };
  }

  #announce(): void {
    const [told, { manifested, draws }] = [this.#announced, this.#news];
    this.#announced = { manifested: manifested || told.manifested, draws: draws.length ? draws : told.draws };
    if (!this.isCard || !this.#readable) return;
    if (manifested && !told.manifested) Hooks.callAll("psykana.manifest", this, this.outcome);
    const visible = this.outcome.draws;
    for (const draw of draws.slice(told.draws.length)) {
      if (visible?.includes(draw)) Hooks.callAll("psykana.peril", this, draw);
    }
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    super._onCreate(...args);
    this.#announced = { manifested: false, draws: [] };
    this.#announce();
  }

  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    const [changes] = args;
    const onlyReaders = "whisper" in changes && Object.keys(changes).every((key) => READERS.includes(key));
    if (this.isCard && onlyReaders && (await (await play()).shareThroughGM(this, changes.whisper))) return false;
    return super._preUpdate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    this.#announce();
  }
}
