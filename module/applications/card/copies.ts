import type { PsykanaMessage } from "../../documents/chat-message.ts";
import { drawings } from "../card.ts";

/**
 * A card is updated moments after it is posted. Foundry may then draw it twice (its issue 13067), fail to draw it again
 * (14206), or leave its pop-up on the screen for good (12290). This mends whichever has happened.
 */

/** Foundry has had ample time to draw the update by then. */
const DRAWN_MS = 500;
/** About as long as Foundry shows a pop-up. */
const POP_UP_MS = 5000;

export const POP_UPS = "#chat-notifications";

export const copiesOf = ({ id }: PsykanaMessage): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`.message[data-message-id="${id}"]`),
];

function mend(message: PsykanaMessage): void {
  for (const [shown, ...twins] of Map.groupBy(copiesOf(message), ({ parentElement }) => parentElement).values()) {
    for (const twin of twins) twin.remove();
    const drawing = shown && drawings.get(shown);
    if (!message.visible) shown?.remove();
    else if (drawing && drawing.card !== message.card) void drawing.draw();
  }
}

function dismissPopUp(message: PsykanaMessage): void {
  const popUp = copiesOf(message).find((copy) => copy.closest(POP_UPS));
  if (popUp?.matches(":hover, :focus-within")) setTimeout(dismissPopUp, POP_UP_MS, message);
  else popUp?.remove();
}

const timers = new WeakMap<PsykanaMessage, ReturnType<typeof setTimeout>[]>();

/** For each update. A slow drawing can arrive after the first look, so there is a second. */
export function watchCopies(message: PsykanaMessage): void {
  for (const timer of timers.get(message) ?? []) clearTimeout(timer);
  timers.set(message, [
    setTimeout(mend, DRAWN_MS, message),
    setTimeout(mend, POP_UP_MS, message),
    setTimeout(dismissPopUp, POP_UP_MS, message),
  ]);
}
