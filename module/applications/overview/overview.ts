import { api } from "../../api.ts";
import { SECONDS_IN } from "../../integrations/commands.ts";
import { attempt, localize } from "../../localize.ts";
import { actorAt } from "../../engine/documents.ts";
import { refuse, Refusal } from "../../rules/core/refusal.ts";
import { t } from "../../rules/core/text.ts";
import { buttonOf, press } from "../actor/press.ts";
import { part, patching, type RenderOptions } from "../base.ts";
import { skipsDialog } from "../skip-key.ts";
import { watchWhileOpen } from "../watch.ts";
import { rollCall } from "./roll-call.ts";
import { resolveWaiting, rollWaitingNPCs, showCard, waitingCards } from "./waiting.ts";

const ALSO_WATCHED = [
  ...["createChatMessage", "updateChatMessage", "deleteChatMessage"],
  ...["canvasReady", "updateScene", "userConnected", "updateUser"],
];

const runningCombat = (): Combat | undefined => (game.combat?.started ? game.combat : undefined);

const SPANS = {
  round: { rounds: 1 },
  minute: { minutes: 1 },
  tenMinutes: { minutes: 10 },
  hour: { hours: 1 },
  day: { days: 1 },
  week: { weeks: 1 },
};

/** In a combat only the tracker can bring the next round, with its limits on actions. */
async function pass(span: keyof typeof SPANS): Promise<unknown> {
  const combat = span === "round" ? runningCombat() : undefined;
  return combat ? combat.nextRound() : api.passTime(SPANS[span]);
}

class PsykerOverview extends patching(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "psykana-overview",
    classes: ["overview"],
    position: { width: 760, height: 688 },
    window: { title: "PSYKANA.overview.title", icon: "fa-solid fa-eye", resizable: true },
  };
  static override PARTS = {
    body: part(
      "overview/overview",
      ...["overview/entry", "overview/party", "actor/panel", "actor/row", "actor/button", "actor/marks", "parts/facts"],
    ),
  };

  #resolving?: Promise<void> | undefined;
  /** The span in the form, which a redraw must not lose. */
  readonly #typed: Record<string, string> = { amount: "", unit: "minutes" };

  override async _prepareContext(options: RenderOptions): Promise<object> {
    const scene = game.scenes.viewed ?? game.scenes.active;
    // Someone can be deleted while their ruleset is loading, and is then no longer called.
    const called = await rollCall(scene).catch((error: unknown) => {
      if (error instanceof Refusal) return rollCall(scene);
      throw error;
    });
    const round = runningCombat()?.round;
    const spans = Object.keys(SPANS).map((span) => ({
      span,
      label: localize(t(span === "round" && round ? "overview.nextRound" : `overview.span.${span}`)),
    }));
    const units = Object.keys(SECONDS_IN).map((unit) => ({
      unit,
      label: localize(t(`overview.unit.${unit}`)),
      selected: unit === this.#typed.unit,
    }));
    return {
      ...(await super._prepareContext(options)),
      ...called,
      ...waitingCards(),
      scene: scene?.name,
      round,
      spans,
      units,
      amount: this.#typed.amount,
    };
  }

  override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    watchWhileOpen(this, () => this.render(), ALSO_WATCHED);
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name in this.#typed) this.#typed[name] = value;
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void api.passTime({ [this.#typed.unit ?? ""]: Number(this.#typed.amount) });
    });
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    // A row that a click removes leaves the next one under the pointer.
    const repeated = event.detail > 1 && target.dataset.action !== "passTime";
    if (!event.button && !repeated) void attempt(() => this.#act(target, event));
  }

  /** A second click while the cards are being gone through would take in those that the first has brought about. */
  #alone(job: () => Promise<void>): Promise<void> {
    return (this.#resolving ??= job().finally(() => (this.#resolving = undefined)));
  }

  #act(target: HTMLElement, event: PointerEvent): unknown {
    const ruleset = target.closest<HTMLElement>("[data-party]")?.dataset.party;
    if (ruleset) {
      const { action, options } = buttonOf(target);
      return api.party(action, { ...options, ruleset, dialog: !skipsDialog(event), careful: true });
    }
    const entry = target.closest<HTMLElement>("[data-actor], [data-card]");
    const actor = actorAt(entry?.dataset.actor ?? "");
    const card = game.messages.get(entry?.dataset.card ?? "");
    switch (target.dataset.action) {
      case "passTime":
        return pass(target.dataset.span as keyof typeof SPANS);
      case "showCard":
        return card && showCard(card);
      case "resolve":
        return card?.apply({ resolveAll: true, asShown: true });
      case "resolveAll":
        return this.#alone(resolveWaiting);
      case "rollNPCs":
        return this.#alone(rollWaitingNPCs);
      case "openSheet":
        return actor?.sheet?.render({ force: true } as never);
      case "draw":
        return actor && api.draw(entry?.querySelector("select")?.value ?? "", { actor });
      default:
        return actor && press(actor as never, buttonOf(target), !skipsDialog(event));
    }
  }
}

let overview: PsykerOverview | undefined;

export async function openOverview(): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  await (overview ??= new PsykerOverview()).render({ force: true });
}
