import type { Card as MacroCard, Draw, Outcome, Question } from "../../types/psykana.d.ts";
import { fromCardData, type CardData } from "../engine/card-data.ts";
import type { CardHolder } from "../engine/documents.ts";
import { loadEngine, type Engine } from "../engine/load.ts";
import { audienceOf, visibleCard, visibleState } from "../engine/readers.ts";
import { attempt } from "../localize.ts";
import type { Card } from "../rules/core/card/card.ts";
import { walk, type Answer } from "../rules/core/card/lines.ts";

const cards = new WeakMap<PsykanaMessage, Card>();
/** What the `psykana.*` hooks have already told this client of each card. */
const announced = new WeakMap<PsykanaMessage, string[]>();

export class PsykanaMessage<Type extends ChatMessage.SubType = ChatMessage.SubType>
  extends ChatMessage<Type>
  implements MacroCard, CardHolder
{
  /** Draws a card into the frame that core has made for its message. The applications hand it in. */
  static drawCard: (message: PsykanaMessage, html: HTMLElement) => Promise<void>;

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
    const card = cards.get(this) ?? fromCardData(this.id ?? "", this.cardData, audienceOf(this));
    cards.set(this, card);
    return card;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    cards.delete(this);
  }

  get state(): Card["state"] {
    return this.isCard ? visibleState(this) : this.cardData.state;
  }

  get outcome(): Outcome {
    return this.isCard ? visibleCard(this).outcome : {};
  }

  get questions(): Question[] {
    if (!this.isCard || !["waiting", "done"].includes(this.cardData.state)) return [];
    return [...walk(visibleCard(this).lines)].flatMap((line) => {
      if (line.kind !== "question" || line.question.reveals) return [];
      return { key: line.key, actor: line.question.actor, choices: line.question.choices.map(({ id }) => id) };
    });
  }

  /** A card is there for whoever has a part in it, and for nobody else. A blind roll's author knows that they rolled. */
  override get visible(): boolean {
    if (!this.isCard) return !this.isReply && super.visible;
    return !this.cardData.silent && (!visibleCard(this).blank || (this.blind && this.isAuthor));
  }

  override get isContentVisible(): boolean {
    if (!this.isCard) return super.isContentVisible;
    const { access, blank } = visibleCard(this);
    return access === "full" && !blank;
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    if (this.isCard) await PsykanaMessage.drawCard(this, html);
    return html;
  }

  /** Answers one of the card's questions, rolling its dice if it has any. */
  answer(key: string, answer: Pick<Answer, "choice"> & Partial<Pick<Answer, "amounts">>): Promise<void> {
    return this.#send((engine) => engine.answer(this, key, answer));
  }

  /** This user's consent, for the actors that they own. With `resolveAll`, every open question takes its fallback first. */
  apply(options: { resolveAll?: boolean; asShown?: boolean } = {}): Promise<void> {
    return this.#send((engine) => engine.apply(this, options));
  }

  /** Answers for the GM's actors, and leaves the players their own questions. */
  rollNPCs(): Promise<void> {
    return this.#send((engine) => engine.rollNPCs(this));
  }

  undo(): Promise<void> {
    return this.#send((engine) => engine.undo(this));
  }

  /** Puts actors into one of the card's rosters, or leaves them out. */
  tick(key: string, actors: string[], ticked: boolean): Promise<void> {
    return this.#send((engine) => engine.tick(this, key, actors, ticked));
  }

  /** Tries again whatever needs nobody's consent. */
  retry(): Promise<void> {
    return this.#send((engine) => engine.retry(this));
  }

  async #send(job: (engine: Engine) => Promise<void>): Promise<void> {
    await attempt(async () => job(await loadEngine()));
  }

  /** The hook calls that this user is due, each under a name of its own. */
  #news(): Map<string, () => void> {
    const news = new Map<string, () => void>();
    if (!this.isCard || ["new", "writing", "refused"].includes(this.cardData.state)) return news;
    const { outcome } = this;
    if (this.cardData.action === "manifest" && "success" in outcome) {
      news.set("manifest", () => Hooks.callAll("psykana.manifest", this, outcome));
    }
    const perils = (outcome.draws ?? []).filter(({ peril, actor }: Draw) => peril && actor);
    for (const [actor, draws] of Map.groupBy(perils, (draw) => draw.actor)) {
      for (const [nth, draw] of draws.entries())
        news.set(`${actor} ${nth}`, () => Hooks.callAll("psykana.peril", this, draw));
    }
    return news;
  }

  #announce(): void {
    const told = announced.get(this) ?? [];
    for (const [name, call] of this.#news()) if (!told.includes(name) && told.push(name)) call();
    announced.set(this, told);
  }

  /** What an unfinished card said before this client joined is not news. */
  markAnnounced(): void {
    if (!announced.has(this)) announced.set(this, [...this.#news().keys()]);
  }

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    super._onCreate(...args);
    this.#announce();
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    super._onUpdate(...args);
    // A card that was finished before this client joined has been announced to those who were there.
    if (announced.has(this)) this.#announce();
  }
}
