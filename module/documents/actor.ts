import type { Performer, PerformOptions } from "../../types/psykana.d.ts";
import { SYSTEM_ID } from "../constants.ts";
import { listChanges, listsIn, readLists, type Lists, type StoredSystem } from "../data/records.ts";
import type { RulesActor } from "../engine/documents.ts";
import { isAmong } from "../engine/readers.ts";
import { checkFormat, FORMAT } from "../format.ts";
import { allowed, attempt } from "../localize.ts";
import { loadEngine } from "../engine/load.ts";
import type { Prompter } from "../engine/perform.ts";
import { same } from "../rules/core/same.ts";
import { evidentIn, unnamedEffect, type Effect } from "../rules/core/effects.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Game, Ruleset } from "../rules/core/ruleset.ts";
import { copy } from "../rules/core/shape.ts";
import type { StoredActor } from "../rules/core/world.ts";
import { rulesetOfType } from "../rules/rulesets.ts";
import { statusEffectId } from "../statuses.ts";
import { readAppliedEffects } from "./applied-effects.ts";
import type { PsykanaMessage } from "./chat-message.ts";
import { acceptChanges, acceptNew } from "./entries.ts";

const snapshots = new WeakMap<PsykanaActor, StoredActor>();

/** Actors with no player whose owners this client is changing. */
const awaitingPlayer = new WeakSet<PsykanaActor>();

const tokenDefaults = (): Promise<typeof import("./token-defaults.ts")> => import("./token-defaults.ts");

/** Foundry's own window replaces the owners whole, which v13 spells `==ownership`. */
const changesOwners = (changes: object): boolean => "ownership" in changes || "==ownership" in changes;

export class PsykanaActor<Type extends Actor.SubType = Actor.SubType>
  extends Actor<Type>
  implements Performer, RulesActor
{
  /** Opens an action's dialog. The applications hand it in. */
  static prompter: Prompter;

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

  get #lists(): string[] {
    return [...listsIn(this.ruleset?.actors[this.type] ?? {}), "receipts"];
  }

  /** What `system.effects` shows this user. An owner sees a secret effect, unnamed, and anyone else only a death. */
  get knownEffects(): Effect[] {
    // Foundry asks while it constructs the actor, which is before its private members exist.
    const { effects } = readLists(
      this._source.system as never,
      ["effects"],
      this.uuid,
    ) as unknown as StoredActor["system"];
    return effects.flatMap((effect) => {
      if (!effect.audience || isAmong(game.user, effect.audience)) return effect;
      return this.isOwner ? { ...unnamedEffect(effect), origin: "", data: {} } : evidentIn(effect);
    });
  }

  /** Plain data for the rules. It is the same object for as long as the actor is unchanged. */
  get snapshot(): StoredActor {
    let snapshot = snapshots.get(this);
    if (!snapshot) {
      const { format: _format, records: _records, holder: _holder, ledger: _ledger, ...fields } = this.#stored;
      const { receipts, ...lists } = readLists(this.#stored, this.#lists, this.uuid);
      const system = { ...copy(fields), ...lists };
      const items = this.items
        .filter((item) => item.ruleset === this.ruleset)
        .sort((first, second) => first.sort - second.sort)
        .map((item) => item.snapshot);
      const { uuid, name, img, type } = this;
      snapshot = {
        uuid,
        name,
        img: img ?? "",
        type,
        system,
        items,
        receipts,
        ...readAppliedEffects(this),
      } as unknown as StoredActor;
      snapshots.set(this, snapshot);
    }
    return snapshot;
  }

  systemChanges({ system, receipts }: StoredActor): Record<string, unknown> {
    const [names, before] = [this.#lists, this.snapshot.system as Record<string, unknown>];
    const entries = Object.entries<unknown>({ ...system, receipts });
    const changed = entries.filter(([name, value]) => !names.includes(name) && !same(value, before[name]));
    const lists = Object.fromEntries(entries.filter(([name]) => names.includes(name))) as Lists;
    const format = this.format < FORMAT && { format: FORMAT };
    return { ...Object.fromEntries(changed), ...listChanges(this.#stored, lists, this.uuid), ...format };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Decoded only when a macro asks. Foundry assigns the field again each time that it prepares the actor.
    const effects = { get: () => this.knownEffects, set: () => undefined, configurable: true };
    if (this.ruleset) Object.defineProperty(this.system, "effects", effects);
    snapshots.delete(this);
  }

  /** The actor's ruleset, in the scene where the actor stands. */
  async game(): Promise<Game> {
    return (await loadEngine()).gameAround(this);
  }

  /** Does one of the ruleset's actions. Gives its card, or undefined if it was refused or cancelled. */
  async perform(action: string, options: PerformOptions = {}): Promise<PsykanaMessage | undefined> {
    const { perform } = await loadEngine();
    const card = await attempt(() =>
      perform(this.ruleset ?? refuse("refusal.actorGone"), this, action, options, PsykanaActor.prompter),
    );
    return card as PsykanaMessage | undefined;
  }

  /** A condition is an entry in `system.effects`, of which the ActiveEffect is only the picture. */
  override async toggleStatusEffect(
    status: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    // Foundry's own toggle knows an effect by the status's id, so it can end only one that a module made with that id.
    const icon = this.effects.get(statusEffectId(status));
    const ours = this.ruleset && status in this.ruleset.statuses && (!icon || icon.getFlag(SYSTEM_ID, "status"));
    if (!ours) return super.toggleStatusEffect(status, options);
    const active = options.active ?? !this.statuses.has(status);
    if (active !== this.statuses.has(status))
      await this.perform("condition", { status, active, targets: [], override: true });
    return this.statuses.has(status);
  }

  /** A sum typed in the Wounds bar is damage or healing, with all that follows. A new total only corrects the number. */
  override async modifyTokenAttribute(...args: Parameters<Actor["modifyTokenAttribute"]>): Promise<this | undefined> {
    const [attribute, value, isDelta] = args;
    if (!isDelta || !value || attribute !== this.ruleset?.bars[0]) return super.modifyTokenAttribute(...args);
    const blow = { amount: `${Math.abs(value)}`, healing: value > 0, ignoresArmour: true, ignoresToughness: true };
    await this.perform("harm", { ...blow, targets: [] });
    return this;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data, options] = args;
    const admitted = await allowed(async () => {
      checkFormat(this.format);
      await acceptNew(this, data);
    });
    if (!admitted) return false;
    if (this.ruleset) (await tokenDefaults()).setUpToken(this, data, options);
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    const [changes, options] = args;
    const permitted = await allowed(async () => {
      checkFormat(Math.max(this.format, Number(foundry.utils.getProperty(changes, "system.format") ?? 0)));
      await acceptChanges(this, changes, options);
    });
    if (!permitted) return false;
    if (this.ruleset && !this.isToken && !this.pack) {
      // An update that is not recursive replaces whole fields, as Import Data does, and would lose the other flags.
      const { recursive = true, psykanaDefaults } = options as { recursive?: boolean; psykanaDefaults?: boolean };
      const byHand = "prototypeToken" in changes && recursive && !psykanaDefaults;
      if (byHand) (await tokenDefaults()).noteChoices(this, changes);
      if (changesOwners(changes) && !this.hasPlayerOwner) awaitingPlayer.add(this);
    }
    return super._preUpdate(...args);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    if (changesOwners(args[0]) && awaitingPlayer.delete(this) && this.hasPlayerOwner)
      void tokenDefaults().then(({ handOver }) => handOver(this));
  }
}
