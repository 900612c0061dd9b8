import type { ChangeRequest } from "../rule.ts";
import type { WorldView } from "../world-view.ts";
import type { Authority } from "./authority.ts";
import type { Branch } from "./branch.ts";
import type { Card } from "./card.ts";

/** Decides which changes may land. An actor changes only by its owner's consent, or a GM's. */
export class Consent {
  readonly #card: Card;
  readonly #authority: Authority;
  /** The world with only what has landed, because consent must not rest on a preview. */
  readonly #view: WorldView;
  readonly #answered = new Set<string>();

  constructor(card: Card, authority: Authority, view: WorldView) {
    this.#card = card;
    this.#authority = authority;
    this.#view = view;
  }

  /** An owner of this actor really sent the answer that the card holds. */
  noteAnswer(actor: string): void {
    this.#answered.add(actor);
  }

  allows(request: ChangeRequest, branch: Branch): boolean {
    const { actor, cost, permanent, tidying } = request;
    const authority = this.#authority;
    if (branch.tentative || !authority.writes(actor)) return false;
    // The card's runner cannot make this change, and so may be dropping it from the card at this very moment.
    if (branch.optional && authority.onlyAsShown) return false;
    if (authority.consent?.covers(actor)) return true;
    const own = actor === this.#card.actor && authority.authorOwns(actor);
    if (authority.blind) return own && (cost === true || permanent === true);
    if (own || tidying?.(this.#view) || (branch.consentOf === actor && this.#chose(actor, branch))) return true;
    if (permanent && !this.#card.actor && authority.authorOwns(actor)) return true;
    return !branch.manual && (authority.acceptsAll(actor) || (authority.automatic && !this.#card.unattended));
  }

  /** A journal that a player wrote may claim any choice, so there the choice needs a proof of its own. */
  #chose(actor: string, { standing }: Branch): boolean {
    if (!this.#card.unattended || this.#authority.authorOwns(actor) || this.#answered.has(actor)) return true;
    return standing?.(this.#view) ?? false;
  }
}
