import type { PsykanaMessage } from "../documents/chat-message.ts";
import { currentCard } from "../engine/current-card.ts";
import { nameAt } from "../engine/documents.ts";
import { mayApply, mayUndo } from "../engine/permissions.ts";
import { reader, visibleCard } from "../engine/readers.ts";
import { playersOf } from "../engine/users.ts";
import { attempt } from "../localize.ts";
import { once } from "../once.ts";
import type { Card } from "../rules/core/card/card.ts";
import { template } from "./base.ts";
import { operate } from "./card/controls.ts";
import { cardView } from "./card/view.ts";
import { enrich } from "./enrich.ts";

/** What this user has done to a card. Foundry draws a message anew whenever anyone answers it. */
interface Memory {
  folds: Map<string, boolean>;
  typed: Map<string, string>;
  /** How far its lines are scrolled. */
  scrolled?: number;
  /** A key worked it last, so the focus should come back to it. */
  keyboard?: boolean;
  /** The field that last had the focus. */
  field?: HTMLInputElement | null;
}

const PARTS = ["card", "lines", "section", "roll", "question"];

const memories = new WeakMap<PsykanaMessage, Memory>();

/** For each drawn copy of a card: the version that it shows, and how to draw it again where it stands. */
export const drawings = new WeakMap<HTMLElement, { card: Card; draw: () => Promise<void> }>();

/** The cards on which this user has just clicked. */
export const inUse = new WeakSet<PsykanaMessage>();

/** Handlebars compiles a template when it is first used, so this draws an empty roll and throws it away. */
export const loadCardTemplates = once(async () => {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates(PARTS.map((name) => template(`card/${name}`)));
  await renderTemplate(template("card/card"), { title: "", lines: [{ kind: "roll", label: "" }] });
});

const players = (actor: string | null): string[] => playersOf(actor).map(({ name }) => name);

function away(actor: string | null): boolean {
  const owners = playersOf(actor);
  return owners.length ? !owners.some(({ active }) => active) : !game.users.activeGM;
}

async function markup(message: PsykanaMessage, { folds }: Memory): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  await loadCardTemplates();
  try {
    const card = currentCard(message);
    const { title, img, lines, outcome, blank } = visibleCard(message, card);
    if (blank) return Handlebars.escapeExpression(game.i18n.localize("PSYKANA.card.unseen"));
    const may = { apply: mayApply(game.user, message, card), undo: mayUndo(game.user, card) };
    const reading = {
      ...reader(),
      author: message.isAuthor,
      refereed: Boolean(game.users.activeGM),
      may,
      folds,
      enrich,
      players,
      away,
      nameOf: nameAt,
    };
    return await renderTemplate(template("card/card"), {
      ...(await cardView({ ...card, title, img, lines }, outcome, reading)),
    });
  } catch (error) {
    // A message's author can store anything in it, and one bad card must not stop the chat log.
    console.warn(error);
    return renderTemplate(template("card/card"), { unreadable: true });
  }
}

/** A table row's description is foreign HTML, so nothing inside one counts as a control. */
function controlOf({ target }: Event, selector: string): HTMLElement | null {
  const control = (target as HTMLElement).closest<HTMLElement>(selector);
  return control?.closest(".description") ? null : control;
}

const fieldOf = (event: Event): HTMLInputElement | null =>
  controlOf(event, ".question [name]") as HTMLInputElement | null;

async function work(message: PsykanaMessage, control: HTMLElement, content: HTMLElement): Promise<void> {
  const controls = [...content.querySelectorAll<HTMLButtonElement>("[data-action]:enabled")];
  for (const each of controls) each.disabled = true;
  inUse.add(message);
  try {
    await attempt(async () => operate(message, control));
  } finally {
    inUse.delete(message);
    for (const each of controls) each.disabled = false;
  }
}

/** A selector for the field that someone is typing in. */
const fieldInUse = ({ field }: Memory): string | undefined =>
  field && field.ownerDocument.activeElement === field ? `.question [name="${CSS.escape(field.name)}"]` : undefined;

function refocus(content: HTMLElement, memory: Memory, field = ".card"): void {
  if (!content.isConnected) return;
  const target = content.querySelector<HTMLElement>(field) ?? content.querySelector<HTMLElement>(".card");
  const { activeElement, body } = content.ownerDocument;
  if (activeElement === body) target?.focus({ preventScroll: true });
  else if (!content.contains(activeElement)) memory.keyboard = false;
}

const focusQuestion = (content: HTMLElement, key: string): void =>
  content.querySelector<HTMLElement>(`.question[data-key="${CSS.escape(key)}"] :is(input, select, button)`)?.focus();

const highlighter = once(() => import("../canvas/highlight.ts"));

function highlightNames(content: HTMLElement): void {
  for (const type of ["pointerover", "focusin"]) {
    content.addEventListener(
      type,
      (event) => void highlighter().then(({ highlightNamed }) => highlightNamed(event, content.ownerDocument)),
    );
  }
  for (const type of ["pointerleave", "focusout"]) {
    content.addEventListener(type, () => void highlighter().then(({ clearHighlight }) => clearHighlight()));
  }
}

/** Whoever sees only their own part of a secret must not learn whose it is. */
function hideSender(html: HTMLElement): void {
  html.querySelector(".message-sender")?.replaceChildren(game.i18n.localize("PSYKANA.card.unknownSource"));
  for (const line of html.querySelectorAll(".flavor-text, .whisper-to")) line.remove();
}

export async function drawCard(message: PsykanaMessage, html: HTMLElement): Promise<void> {
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  if (!message.isContentVisible && !message.isAuthor && !game.user.isGM) hideSender(html);
  const memory: Memory = memories.get(message) ?? {
    folds: new Map<string, boolean>(),
    typed: new Map<string, string>(),
  };
  memories.set(message, memory);
  const draw = async (): Promise<void> => {
    drawings.set(html, { card: message.card, draw });
    content.innerHTML = await markup(message, memory);
    for (const input of content.querySelectorAll<HTMLInputElement>(".question [name]")) {
      input.value = memory.typed.get(input.name) ?? input.value;
    }
  };
  const fold = async ({ dataset: { fold: key = "" }, ariaExpanded }: HTMLElement): Promise<void> => {
    memory.folds.set(key, ariaExpanded !== "true");
    await draw();
    content.querySelector<HTMLElement>(`[data-fold="${CSS.escape(key)}"]`)?.focus();
  };
  await draw();
  highlightNames(content);
  const field = fieldInUse(memory);
  // Foundry puts the card on the page once this function has returned.
  if (field ?? memory.keyboard) setTimeout(refocus, 0, content, memory, field);

  if (memory.scrolled) setTimeout(() => content.querySelector(".card > .lines")?.scrollTo({ top: memory.scrolled }));

  content.addEventListener(
    "scroll",
    () => (memory.scrolled = content.querySelector(".card > .lines")?.scrollTop),
    true,
  );
  content.addEventListener("focusin", (event) => (memory.field = fieldOf(event)));
  content.addEventListener("input", (event) => {
    const input = fieldOf(event);
    if (input) memory.typed.set(input.name, input.value);
  });
  content.addEventListener("click", (event) => {
    const control = controlOf(event, "[data-action], [data-fold], [data-question]");
    if (control) memory.keyboard = event.detail === 0;
    if (control?.dataset.question) focusQuestion(content, control.dataset.question);
    else if (control?.dataset.fold) void fold(control);
    // After Apply, Undo lies under the second click of a double click.
    else if (control && event.detail < 2 && control.dataset.action !== "tick") void work(message, control, content);
    // A tick that is refused changes nothing, so Foundry would not draw it back.
    else if (control?.dataset.action === "tick") void work(message, control, content).then(draw);
  });
}
