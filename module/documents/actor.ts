import type { Performer } from "../../types/psykana.d.ts";
import { SYSTEM_ID } from "../constants.ts";
import { checkFormat } from "../format.ts";
import { allowed, attempt } from "../localize.ts";
import { play } from "../engine/load.ts";
import type { PerformOptions } from "../engine/perform.ts";
import type { Game } from "../rules/core/card/advance.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { copy } from "../rules/core/shape.ts";
import type { StoredActor } from "../rules/core/world.ts";
import { rulesetOfType } from "../rules/rulesets.ts";
import type { PsykanaMessage } from "./chat-message.ts";

type StoredSystem = StoredActor["system"] & Pick<StoredActor, "ledger"> & { format: number };

const snapshots = new WeakMap<PsykanaActor, StoredActor>();

export class PsykanaActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> implements Performer {
  /** Undefined for a subtype that a module has added. */
  get ruleset(): Ruleset | undefined {
    return rulesetOfType(this.type);
  }

  get #stored(): StoredSystem {
    return this._source.system as StoredSystem;
  }

  get format(): number {
    return this.#stored.format;
  }

  get holdsEffects(): boolean {
    return this.#stored.effects.length > 0;
  }

  /** Plain data for the rules. It is the same object for as long as the actor is unchanged. */
  get snapshot(): StoredActor {
    let snapshot = snapshots.get(this);
    if (!snapshot) {
      const { ledger, format: _format, ...system } = copy(this.#stored);
      const items = this.items
        .filter((item) => item.ruleset === this.ruleset)
        .sort((first, second) => first.sort - second.sort)
        .map((item) => item.snapshot);
      const outside = this.effects.filter((effect) => effect.active && !effect.getFlag(SYSTEM_ID, "status"));
      const outsideStatuses = outside.flatMap((effect) => [...effect.statuses]);
      const { uuid, name, img, type } = this;
      snapshot = { uuid, name, img: img ?? "", type, system, items, ledger, outsideStatuses };
      snapshots.set(this, snapshot);
    }
    return snapshot;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    snapshots.delete(this);
  }

  /** The actor's ruleset, in the scene where the actor stands. */
  async game(): Promise<Game> {
    const { gameFor, whereaboutsOf } = await play();
    return gameFor(this.ruleset ?? refuse("refusal.actorGone"), whereaboutsOf(this), this);
  }

  /** Does one of the ruleset's actions. Gives its card, or undefined if it was refused or cancelled. */
  async perform(action: string, options: PerformOptions = {}): Promise<PsykanaMessage | undefined> {
    const { perform } = await play();
    return attempt(() => perform(this.ruleset ?? refuse("refusal.actorGone"), this, action, options));
  }

  /** A condition is an entry in `system.effects`, of which the ActiveEffect is only the picture. */
  override async toggleStatusEffect(
    status: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const ours = this.ruleset && status in this.ruleset.statuses && !this.snapshot.outsideStatuses.includes(status);
    if (!ours) return super.toggleStatusEffect(status, options);
    const active = options.active ?? !this.statuses.has(status);
    if (active !== this.statuses.has(status)) await this.perform("condition", { status, active, targets: [] });
    return this.statuses.has(status);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false || !(await allowed(() => checkFormat(this.format)))) return false;
    if (!this.ruleset) return;
    const [bar1, bar2 = null] = this.ruleset.bars;
    const token = {
      actorLink: true,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: bar1 },
      bar2: { attribute: bar2 },
    };
    this.updateSource({ prototypeToken: { ...token, ...args[0].prototypeToken } });
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    return (await allowed(() => checkFormat(this.format))) && super._preUpdate(...args);
  }
}
