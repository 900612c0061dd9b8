import type { PsykanaActor } from "../../documents/actor.ts";
import type { PsykanaItem } from "../../documents/item.ts";
import { itemsOfType } from "../../engine/catalogue.ts";
import { attempt, localize } from "../../localize.ts";
import { slugify } from "../../rules/core/ids.ts";
import { t } from "../../rules/core/text.ts";
import { part, patching, type Application, type RenderOptions } from "../base.ts";
import { shapeOf } from "../document-presenter.ts";
import { valueAt } from "../form/paths.ts";
import { gistOf, plainTextOf } from "../gist.ts";
import { watchWhileOpen } from "../watch.ts";
import { sheetView } from "./sheet-view.ts";

interface Offer {
  item: PsykanaItem;
  group: string;
  /** What a search is matched against. */
  words: string;
  row: object;
}

const identity = (item: PsykanaItem): unknown => valueAt(item.system, "identifier") || slugify(item.name);

/** A name that the actor's other items of this subtype do not have. */
function blankName(actor: PsykanaActor, type: string): string {
  const taken = new Set(actor.items.filter((item) => item.type === type).map(({ name }) => name));
  const plain = game.i18n.localize(`TYPES.Item.${type}`);
  let name = plain;
  for (let number = 2; taken.has(name); number++) name = localize(t("ui.picker.numbered", { name: plain, number }));
  return name;
}

/** Every item of one subtype that an actor might gain, with that actor's odds. */
export class Picker extends patching(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["picker"],
    position: { width: 600, height: 680 },
    window: { resizable: true },
  };
  static override PARTS = { body: part("actor/picker", "parts/facts") };

  readonly #actor: PsykanaActor;
  readonly #type: string;
  #offers: Offer[] = [];
  #stale = true;
  #search = "";
  #adding = false;

  constructor(id: string, actor: PsykanaActor, type: string) {
    super({ id });
    this.#actor = actor;
    this.#type = type;
  }

  /** It opens at the group with this `heading`, if it has one. */
  static async open(actor: PsykanaActor, type: string, heading = ""): Promise<Application> {
    const id = `psykana-picker-${type}-${actor.uuid.replaceAll(".", "-")}`;
    const shown = foundry.applications.instances.get(id) as Picker | undefined;
    const picker = await (shown ?? new Picker(id, actor, type)).render({ force: true });
    const groups = picker.element.querySelectorAll<HTMLElement>("[data-heading]");
    const group = [...groups].find(({ dataset }) => dataset.heading === heading);
    group?.parentElement?.scrollTo({ top: group.offsetTop });
    return picker;
  }

  override get title(): string {
    const type = game.i18n.localize(`TYPES.Item.${this.#type}`);
    return localize(t("ui.picker.title", { type, name: this.#actor.name }));
  }

  override async _prepareContext(): Promise<object> {
    if (this.#stale) {
      this.#stale = false;
      this.#offers = await this.#gather();
    }
    const known = new Set(this.#actor.items.filter(({ type }) => type === this.#type).map(identity));
    const sought = slugify(this.#search).split("-");
    const found = this.#offers.filter(({ words }) => sought.every((word) => words.includes(word)));
    const groups = [...Map.groupBy(found, ({ group }) => group)].map(([title, offers]) => ({
      title,
      rows: offers.map(({ item, row }) => ({ ...row, known: known.has(identity(item)) })),
    }));
    const gained = shapeOf(this.#type).gained;
    return { groups, gained: gained?.kind === "choice" && gained.choices };
  }

  async #gather(): Promise<Offer[]> {
    const [items, { view }] = await Promise.all([itemsOfType(this.#type), sheetView(this.#actor)]);
    const offers = items.map((item) => {
      const { uuid, snapshot } = item;
      const { name, img } = snapshot;
      const { tags = [], ...facts } = view.preview?.(snapshot) ?? {};
      const [group = "", ...rest] = tags.map((tag) => localize(tag));
      const row = {
        ...facts,
        name,
        img,
        uuid,
        gist: gistOf(snapshot.system.description),
        tags: item.pack ? rest : [t("ui.world"), ...rest],
      };
      return {
        item,
        group,
        words: slugify([name, group, ...rest, plainTextOf(snapshot.system.description)].join(" ")),
        row,
      };
    });
    const order = new Intl.Collator(game.i18n.lang, { numeric: true });
    return offers.sort((a, b) => order.compare(a.group, b.group) || order.compare(a.item.name, b.item.name));
  }

  override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector("input")?.addEventListener("input", ({ target }) => {
      this.#search = (target as HTMLInputElement).value;
      void this.render();
    });
    // A change to the actor, such as an item gained, can change the odds of the rest.
    watchWhileOpen(this, () => {
      this.#stale = true;
      return this.render();
    });
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button || event.detail > 1) return;
    const item = this.#offers.find((offer) => offer.item.uuid === target.dataset.uuid)?.item;
    const { action } = target.dataset;
    if (action === "openItem") void (item?.sheet as Application | undefined)?.render({ force: true });
    else if ((item || action === "addBlank") && !this.#adding) void this.#add(item);
  }

  /** With no item, it makes a blank one and opens it. */
  async #add(item: PsykanaItem | undefined): Promise<void> {
    const type = this.#type;
    const blank = { type, name: blankName(this.#actor, type), system: {} };
    const data = item ? game.items.fromCompendium(item as never, { clearFolder: true }) : blank;
    const gained = this.element.querySelector<HTMLSelectElement>("select[name=gained]")?.value;
    if (gained) Object.assign(data.system, { gained });
    this.#adding = true;
    try {
      await attempt(() => this.#actor.createEmbeddedDocuments("Item", [data as never], { renderSheet: !item }));
    } finally {
      this.#adding = false;
    }
    if (!item) await this.close();
  }
}
