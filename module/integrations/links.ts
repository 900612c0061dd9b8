import { api } from "../api.ts";
import { skipsDialog } from "../applications/skip-key.ts";
import { attempt, localize } from "../localize.ts";
import { selectedTokens } from "../engine/tokens.ts";
import { refuse } from "../rules/core/refusal.ts";
import { label, signed, t, type Text } from "../rules/core/text.ts";
import { roleNamed } from "./commands.ts";
import { alike, readTest } from "./link-syntax.ts";

/** `[[/test willpower -10]]` and `[[/draw perils]]`, in any enriched text. */

function testTitle(text: string): Text {
  const { name, stat, modifier } = readTest(text);
  const named = { ...label(stat), fallback: name };
  return modifier ? t("link.test", { stat: named, modifier: signed(modifier) }) : t("card.test", { stat: named });
}

async function rollTest(text: string, skipped: boolean): Promise<void> {
  const { name, modifier } = readTest(text);
  const selected = selectedTokens().map(({ actor }) => actor);
  const candidates = new Set(selected.length ? selected : [game.user.character]);
  const actors = [...candidates].flatMap((actor) => (actor?.ruleset ? [actor] : []));
  if (!actors.length) refuse("link.nobody");
  const dialog = actors.length === 1 && !skipped;
  for (const actor of actors) {
    const { rules } = await actor.game();
    const stat = rules.terms.tests.find((test) => alike(test, name) || alike(localize(label(test)), name)) ?? name;
    await actor.perform("test", { stat, modifier, dialog });
  }
}

/** An anchor, because a locked journal disables its buttons. */
export function enrich([, command = "", argument = "", caption]: RegExpMatchArray): HTMLElement {
  const isTest = command.toLowerCase() === "test";
  const title = isTest ? testTitle(argument) : t("link.draw", { table: label(roleNamed(argument.trim())) });
  const link = Object.assign(document.createElement("a"), {
    className: "psykana-link",
    role: "button",
    tabIndex: 0,
    innerHTML: `<i class="fa-solid fa-${isTest ? "dice" : "hurricane"}" inert></i>`,
  });
  link.dataset[isTest ? "test" : "draw"] = argument.trim();
  // A caption must not hide what a click will do.
  if (caption) link.dataset.tooltipText = localize(title);
  link.append(caption ?? localize(title));
  return link;
}

function follow(event: MouseEvent | KeyboardEvent): void {
  // Not `instanceof`, which fails in a detached window.
  if ("key" in event && (event.repeat || !["Enter", " "].includes(event.key))) return;
  // Space would otherwise also pause the game.
  event.stopPropagation();
  event.preventDefault();
  if (event.detail > 1) return;
  const { test, draw = "" } = (event.currentTarget as HTMLElement).dataset;
  void (test === undefined ? api.draw(draw) : attempt(() => rollTest(test, skipsDialog(event))));
}

export function activate(element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>(".psykana-link");
  for (const type of ["click", "keydown"] as const) link?.addEventListener(type, follow);
}
