import { localize } from "../localize.ts";
import type { Action } from "../rules/core/action.ts";
import { catalogueOf, type Catalogue } from "../rules/core/catalogue.ts";
import { slugify } from "../rules/core/ids.ts";
import type { Shape } from "../rules/core/shape.ts";
import { t, type Phrase } from "../rules/core/text.ts";
import type { PickList, PickRow } from "../rules/core/views.ts";
import type { World } from "../rules/core/world.ts";
import { gistOf } from "./gist.ts";

/** A longer list gets a search field. */
const SHORT_LIST = 12;

const isUnfinished = ({ chosen, count }: PickList): boolean => chosen.length < count;

/** The lists of an action's dialog: what they offer, what has been picked and what is being searched for. */
export class PickLists {
  lists: PickList[] = [];
  #justFilled = false;
  #shape: Shape = {};
  #catalogue: Promise<Catalogue> | undefined;
  readonly #searches = new Map<number, string>();
  readonly #gists = new Map<string, string>();

  /** The compendia are read once, however often the dialog is drawn. */
  catalogue(action: Action, world: World): Promise<Catalogue> {
    this.#shape = action.options;
    return (this.#catalogue ??= catalogueOf(world, action.lists ?? []));
  }

  /** The options as the lists have them. Several lists may share one option. */
  get options(): Record<string, unknown> {
    const entries = [...Map.groupBy(this.lists, ({ option }) => option)].map(([option, lists]) => {
      const values = lists.flatMap(({ chosen }) => chosen);
      return [option, this.#shape[option]?.kind === "list" ? values : (values[0] ?? "")] as const;
    });
    return Object.fromEntries(entries);
  }

  /** What is still to be picked, if anything is. */
  get unfinished(): Phrase | undefined {
    const list = this.lists.find(isUnfinished);
    return list && t("ui.picks.unfinished", { list: list.title, count: list.count - list.chosen.length });
  }

  /** Takes in what was done to a control, and says whether it was one of the lists'. */
  change({ dataset, type, value, checked }: HTMLInputElement): boolean {
    const index = Number(dataset.picks);
    const list = this.lists[index];
    if (!list) return false;
    const others = list.chosen.filter((chosen) => chosen !== value);
    if (type === "search") this.#searches.set(index, value);
    // In a full list the oldest pick gives way, which saves a click.
    else list.chosen = checked ? [...others, value].slice(-list.count) : others;
    this.#justFilled = type !== "search" && !isUnfinished(list);
    return true;
  }

  /** Once a list is full, it scrolls to the next one that is not. */
  leadOn(element: HTMLElement): void {
    if (this.#justFilled) element.querySelectorAll(".picks")[this.lists.findIndex(isUnfinished)]?.scrollIntoView();
    this.#justFilled = false;
  }

  /** What `templates/pick-list.hbs` draws. A picked row stays in view whatever is searched for. */
  get view(): object[] {
    return this.lists.map((list, index) => {
      const sought = slugify(this.#searches.get(index) ?? "").split("-");
      const rows = list.rows.map((row) => {
        const gist = this.#gistOf(row);
        const words = slugify([row.name, ...(row.tags ?? []).map((tag) => localize(tag)), gist].join(" "));
        const place = list.chosen.indexOf(row.value) + 1;
        const hidden = !place && !sought.every((word) => words.includes(word));
        return { ...row, gist, place, hidden };
      });
      return {
        ...list,
        index,
        rows,
        control: list.count > 1 ? "checkbox" : "radio",
        tally: list.count > 1 && t("ui.picks.tally", { picked: list.chosen.length, count: list.count }),
        search: rows.length > SHORT_LIST && t("ui.picks.search", { list: list.title }),
        picked: !list.tiled && rows.filter(({ place }) => place).sort((first, second) => first.place - second.place),
        nothing: rows.every(({ hidden }) => hidden),
      };
    });
  }

  #gistOf({ value, description }: PickRow): string {
    const gist = this.#gists.get(value) ?? gistOf(description);
    this.#gists.set(value, gist);
    return gist;
  }
}
