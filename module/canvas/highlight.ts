import { actorAt } from "../engine/documents.ts";
import { tokensOf } from "../engine/tokens.ts";

type Token = foundry.canvas.placeables.Token;

/** Foundry's types keep these for subclasses, although systems call them from chat cards. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

/** An actor's tokens that this user can see on the canvas. */
export function visibleTokensOf(uuid: string): Token[] {
  const actor = canvas.ready ? actorAt(uuid) : undefined;
  const here = actor ? tokensOf(actor).filter(({ parent }) => parent === canvas.scene) : [];
  return here.flatMap(({ object }) => (object?.isVisible ? object : []));
}

/** Marks tokens as the pointer does when it is over one. */
export class Highlight {
  #tokens: Token[] = [];

  show(actors: string[]): void {
    const tokens = actors.flatMap(visibleTokensOf);
    const event = new PointerEvent("pointermove");
    for (const token of this.#tokens) {
      if (!tokens.includes(token) && !token.destroyed) (token as unknown as Hoverable)._onHoverOut(event);
    }
    for (const token of tokens) (token as unknown as Hoverable)._onHoverIn(event, { hoverOutOthers: false });
    this.#tokens = tokens;
  }
}

const named = new Highlight();

const actorNamedBy = (target: EventTarget | null): string | undefined =>
  (target as Partial<Element> | null)?.closest?.<HTMLElement>("[data-highlight]")?.dataset.highlight;

function follow({ target }: Event): void {
  const actor = actorNamedBy(target);
  named.show(actor ? [actor] : []);
}

/** Highlights the token of whichever actor the pointer or the focus is on, by its UUID in `data-highlight`. */
export function highlightNamed(event: Event, page: Document): void {
  follow(event);
  // A card that is redrawn under the pointer never hears it leave.
  page.addEventListener(event.type, follow, { capture: true, once: true });
}

export const clearHighlight = (): void => named.show([]);
