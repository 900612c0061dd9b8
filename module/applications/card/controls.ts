import { SYSTEM_ID } from "../../constants.ts";
import type { PsykanaMessage } from "../../documents/chat-message.ts";
import { walk } from "../../rules/core/card/lines.ts";
import { refuse } from "../../rules/core/refusal.ts";

function amountsFor(message: PsykanaMessage, key: string, block: Element): Record<string, number> {
  const line = [...walk(message.card.lines)].find((found) => found.kind === "question" && found.key === key);
  const { amounts = [], budget = Infinity } = line?.kind === "question" ? line.question : {};
  const inputs = [...block.querySelectorAll<HTMLInputElement>("input[data-amount]")];
  const given = Object.fromEntries(
    inputs.map(({ dataset, type, checked, value }) => [
      dataset.amount ?? "",
      Number(type === "checkbox" ? checked : value),
    ]),
  );
  let spent = 0;
  for (const { id, label, max, cost = 1 } of amounts) {
    const amount = given[id] ?? 0;
    if (!Number.isInteger(amount) || amount < 0 || amount > max) {
      refuse("invalid.at", { field: label, problem: { key: "invalid.number", args: { min: 0, max } } });
    }
    spent += amount * cost;
  }
  return spent > budget ? refuse("ui.card.overBudget", { spent, budget }) : given;
}

function selectedActors(): string[] {
  const actors = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor?.uuid ?? []);
  return actors.length ? actors : refuse("ui.card.noneSelected");
}

/** Does what one of a card's buttons or checkboxes stands for. */
export function operate(message: PsykanaMessage, control: HTMLElement): Promise<unknown> | undefined {
  const block = control.closest<HTMLElement>("[data-key]") ?? control;
  const key = block.dataset.key ?? "";
  const { action, actor = "", choice = block.querySelector("select")?.value ?? "" } = control.dataset;
  switch (action) {
    case "answer":
      return message.answer(key, { choice, amounts: amountsFor(message, key, block) });
    case "tick":
      return message.tick(key, [actor], (control as HTMLInputElement).checked);
    case "addSelected":
      return message.tick(key, selectedActors(), true);
    case "apply":
    case "resolveAll":
      return message.apply({ resolveAll: action === "resolveAll", asShown: true });
    case "acceptAll":
      return game.settings.set(SYSTEM_ID, "acceptsAll", true).then(() => message.apply());
    case "undo":
    case "retry":
    case "rollNPCs":
      return message[action]();
    default:
      return undefined;
  }
}
