import type { PerformOptions, Power } from "../../types/psykana.d.ts";
import { checkFormat } from "../format.ts";
import { allowed, attempt } from "../localize.ts";
import type { RulesItem } from "../engine/documents.ts";
import { loadEngine } from "../engine/load.ts";
import type { CommonItemSystem, Item as ItemData } from "../rules/core/actor.ts";
import type { Odds } from "../rules/core/odds.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { copy } from "../rules/core/shape.ts";
import { label } from "../rules/core/text.ts";
import { rulesetOfType } from "../rules/rulesets.ts";
import type { PsykanaActor } from "./actor.ts";
import type { PsykanaMessage } from "./chat-message.ts";
import { acceptChanges, acceptNew } from "./entries.ts";

/** The items that a write has admitted so far, by its options. The actor holds none of them until it lands. */
const arrivals = new WeakMap<object, ItemData[]>();

export class PsykanaItem<Type extends Item.SubType = Item.SubType> extends Item<Type> implements Power, RulesItem {
  /** Undefined for a subtype that a module has added. */
  get ruleset(): Ruleset | undefined {
    return rulesetOfType(this.type);
  }

  get #stored(): CommonItemSystem & { format: number } {
    return this._source.system as never;
  }

  /** Plain data for the rules. */
  get snapshot(): ItemData {
    const { format: _format, ...system } = copy(this.#stored);
    return { id: this.id ?? "", name: this.name, img: this.img ?? "", type: this.type, system };
  }

  get #bearer(): PsykanaActor {
    return this.actor ?? refuse("refusal.unowned", { name: this.name });
  }

  /** Gives the power's card, or undefined if it was refused or cancelled. */
  async manifest(options: PerformOptions = {}): Promise<PsykanaMessage | undefined> {
    return attempt(async () => {
      const chosen = { ...options };
      if (!Hooks.call("psykana.preManifest", this, chosen)) return undefined;
      return this.#bearer.perform("manifest", { ...chosen, item: this.id ?? "" });
    });
  }

  /** The exact chances of `manifest`, or of an attack, with the same options, or undefined if those are refused. */
  async odds(options: PerformOptions = {}): Promise<Odds | undefined> {
    const { oddsFor } = await loadEngine();
    return attempt(() => oddsFor(this.#bearer, this.type, { ...options, item: this.id ?? "" }));
  }

  async #checkBearer(actor: PsykanaActor, trusted: boolean, write: object): Promise<void> {
    if (!this.ruleset || !actor.ruleset) return;
    if (this.ruleset !== actor.ruleset) {
      const rulesets = { its: label(this.ruleset.id), theirs: label(actor.ruleset.id) };
      refuse("refusal.otherRuleset", { name: this.name, actor: actor.name, ...rulesets });
    }
    if (trusted) return;
    const arriving = arrivals.get(write) ?? [];
    this.updateSource({ system: await (await loadEngine()).admit(actor, this.snapshot, arriving) });
    arrivals.set(write, [...arriving, this.snapshot]);
  }

  /** With nothing `before`, the item is new, and a GM's fields must be as they start. */
  #checkPlayersEdit(changes: object, before?: object): void {
    for (const [name, { gm, initial }] of Object.entries(this.ruleset?.items[this.type] ?? {})) {
      const value: unknown = foundry.utils.getProperty(changes, `system.${name}`);
      const changed = value !== undefined && value !== (before ? foundry.utils.getProperty(before, name) : initial);
      if (gm && changed) refuse("refusal.gmField", { field: label(name) });
    }
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    const byCard = (args[1] as { psykanaCard?: boolean }).psykanaCard === true;
    const admitted = await allowed(async () => {
      checkFormat(this.#stored.format);
      if (!game.user.isGM && !byCard) this.#checkPlayersEdit(this._source);
      if (!byCard) await acceptNew(this, args[0]);
      if (this.actor) await this.#checkBearer(this.actor, byCard, args[1]);
    });
    return admitted && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    const permitted = await allowed(async () => {
      checkFormat(this.#stored.format);
      if (!game.user.isGM) this.#checkPlayersEdit(args[0], this.#stored);
      await acceptChanges(this, args[0], args[1]);
      const { name } = args[0];
      if (this.actor && name && name !== this.name)
        await (await loadEngine()).checkRenamed(this.actor, { ...this.snapshot, name });
    });
    return permitted && super._preUpdate(...args);
  }
}
