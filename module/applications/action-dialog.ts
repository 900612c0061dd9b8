import { chosenRollMode, ROLL_MODES, type RollMode } from "../compat.ts";
import { onlooker } from "../engine/onlooker.ts";
import type { Decision, Proposal } from "../engine/perform.ts";
import { uuidsOf } from "../engine/post.ts";
import { beforeTheRoll, reader } from "../engine/readers.ts";
import { localize } from "../localize.ts";
import { actionOf, callOf, tablesFor, vet, type Intent } from "../rules/core/action.ts";
import { advised, forecast, NO_FORECAST } from "../rules/core/forecast.ts";
import type { Game } from "../rules/core/ruleset.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { label, t, type Phrase, type Text } from "../rules/core/text.ts";
import type { Prompt } from "../rules/core/views.ts";
import { FORM_PARTIALS, part, patching, type RenderOptions } from "./base.ts";
import { chartOf, forecastView } from "./dialog-view.ts";
import { enrich } from "./enrich.ts";
import { Forms } from "./form/forms.ts";
import { isInput } from "./is-input.ts";
import { PickLists } from "./pick-lists.ts";
import { watchWhileOpen } from "./watch.ts";

const shown = new Set<ActionDialog>();

class ActionDialog extends patching(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["action-dialog"],
    position: { width: 540 },
    form: {
      handler(this: ActionDialog): Promise<void> {
        return this.#roll();
      },
    },
  };
  static override PARTS = { body: part("action-dialog", "parts/facts", "pick-list", ...FORM_PARTIALS) };

  decision: Decision | null = null;
  readonly #proposal: Proposal;
  /** What the user has chosen. */
  readonly #chosen: Intent;
  /** That, with the ruleset's advice for the rest. It is what is shown and rolled. */
  #intent: Intent;
  #forecast = NO_FORECAST;
  readonly #forms = new Forms(this);
  readonly #picks = new PickLists();
  #heading: { title: Text; img?: string; actor?: string; description?: string; targets?: Phrase | false };
  #prompt: Prompt = { fields: [], terms: [], figures: [], warnings: [] };
  #override = false;
  #ready = false;

  constructor(proposal: Proposal) {
    super();
    const { intent } = proposal;
    this.#proposal = proposal;
    this.#intent = this.#chosen = { ...intent, options: { ...intent.options } };
    this.#heading = { title: label(intent.action) };
  }

  override get title(): string {
    return localize(label(this.#intent.action));
  }

  override async _prepareContext(): Promise<object> {
    if (this.#proposal.followsTargets) this.#chosen.targets = uuidsOf(game.user.targets);
    const played = await this.#proposal.currentGame(this.#chosen);
    const { rules } = played;
    const { options } = this.#chosen;
    const { refusal, rule, unfinished } = await this.#assess(played);
    const { fields, choices, chart } = this.#prompt;
    const shape = actionOf(rules, this.#intent.action).options;
    const store = {
      shape,
      vocabulary: rules,
      read: () => options,
      write: (changes: object) => Object.assign(options, changes),
    };
    const form = this.#forms.view(store, { name: "options", editable: true, choices });
    const overridable = rule !== undefined && game.user.isGM;
    this.#override &&= overridable;
    this.#ready = form.sound && !refusal && !unfinished && (!rule || this.#override);
    const mode = chosenRollMode();
    const stated = refusal ?? rule;
    const controls = await form.arranged(fields.filter((name) => name !== chart?.option || !chart.rows.length));
    return {
      ...this.#prompt,
      ...this.#heading,
      ...forecastView(this.#forecast, this.#intent.actor, stated, this.#override),
      chart: chart && chartOf(chart),
      fields: controls.map((control, index) => ({ ...control, autofocus: index === 0 && !chart?.option })),
      id: this.id,
      lists: this.#picks.view,
      unfinished,
      refusal: stated,
      overridable,
      override: this.#override,
      // An id keeps the checkbox, and its focus, as notices come and go before it.
      overrideId: `${this.id}-override`,
      ready: this.#ready,
      modes: ROLL_MODES.map((value) => ({ value, label: `PSYKANA.ui.mode.${value}`, selected: value === mode })),
    };
  }

  /** When the options make no sense, the last prompt that did stays up, so that they can be put right. */
  async #assess(played: Game): Promise<{ refusal?: Phrase; rule?: Phrase | undefined; unfinished?: Phrase }> {
    const { ruleset, rules, world } = played;
    const view = new WorldView(world, beforeTheRoll());
    const action = actionOf(rules, this.#intent.action);
    try {
      const call = callOf(this.#chosen, rules, view);
      const item = action.item ? call.item : undefined;
      const actor = view.stored(this.#intent.actor);
      const title = action.title?.(call) ?? item?.name ?? this.#heading.title;
      const seen = item ? this.#chosen.targets.filter((uuid) => game.user.isGM || !world.hidden(uuid)) : [];
      const targets = seen.flatMap((uuid) => world.appearance(uuid)?.name ?? []);
      this.#heading = {
        title,
        targets: targets.length > 0 && t("ui.dialog.targets", { targets }),
        description: item && (await enrich(item.system.description)),
        ...(actor && { img: (item ?? actor).img, actor: actor.name }),
      };
      const [tables, catalogue] = await Promise.all([tablesFor(action, view), this.#picks.catalogue(action, world)]);
      this.#intent = advised(this.#chosen, played, reader());
      const filled = callOf(this.#intent, rules, view);
      this.#prompt = action.prompt?.(filled, tables, catalogue) ?? this.#prompt;
      this.#picks.lists = this.#prompt.lists ?? [];
      this.#intent = { ...this.#intent, options: { ...this.#intent.options, ...this.#picks.options } };
      this.#forecast = forecast(this.#intent, played, onlooker());
      const odds = this.#prompt.chart ? undefined : action.odds?.(action.plan(filled), tables, filled);
      if (odds) this.#prompt.chart = { rows: [{ value: "", label: t("ui.dialog.thisRoll"), odds, selected: false }] };
      const { unfinished } = this.#picks;
      return unfinished ? { unfinished } : { rule: await vet(this.#intent, ruleset, rules, view) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.text };
      throw error;
    }
  }

  override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    watchWhileOpen(this, () => this.render(), ["targetToken"]);
    const form = this.element as HTMLFormElement;
    // The draft words its own complaints, in the reader's language.
    form.noValidate = true;
    this.#forms.attach(form);
    form.addEventListener("focusin", ({ target }) => {
      if (isInput(target)) target.select();
    });
    form.addEventListener("input", ({ target }) => {
      const control = target as HTMLInputElement;
      if (this.#picks.change(control)) Object.assign(this.#chosen.options, this.#picks.options);
      else if (control.name === "override") this.#override = control.checked;
      else return void this.#forms.change(control);
      void this.render();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as HTMLElement).matches("[type=search]"))
        return void event.preventDefault();
      if (event.key !== "Enter" || (event.target as HTMLElement).matches("button:not([type=submit])")) return;
      event.preventDefault();
      if (!event.repeat) void this.#roll();
    });
  }

  /** A pick can bring another list, and the window must not grow off the screen. */
  override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.#picks.lists.length || options.isFirstRender) return;
    this.setPosition({ height: "auto" });
    this.#picks.leadOn(this.element);
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (!event.button) void this.#forms.act(target.dataset.action ?? "", target, event);
  }

  async #roll(): Promise<void> {
    await this.#forms.idle;
    await this.render();
    if (!this.#ready || !this.rendered) return;
    const mode = this.element.querySelector<HTMLSelectElement>("select[name=mode]")?.value as RollMode;
    const { options, targets } = this.#intent;
    this.decision = { options, targets, override: this.#override, mode };
    await this.close();
  }
}

/** Asks how an action is to be done. Null when the window is closed without rolling. */
export async function promptFor(proposal: Proposal): Promise<Decision | null> {
  const dialog = new ActionDialog(proposal);
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  await dialog.render({ force: true });
  shown.add(dialog);
  await closed;
  shown.delete(dialog);
  return dialog.decision;
}

/** A second click on the sheet covers the dialog that the first one opened. */
export function raiseDialogs(): void {
  for (const dialog of shown) dialog.bringToFront();
}
