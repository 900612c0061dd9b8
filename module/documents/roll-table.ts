import { rollModeIn } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { allowed, attempt } from "../localize.ts";
import { loadEngine } from "../engine/load.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { tablesInUse } from "../settings.ts";

type Drawn = Awaited<ReturnType<RollTable["draw"]>>;
type DrawOptions = NonNullable<Parameters<RollTable["draw"]>[0]>;

/** A draw from one of a ruleset's tables, or from a copy of one, gives a live card. Other tables are left to core. */
export class PsykanaTable extends RollTable {
  get ruleset(): Ruleset | undefined {
    const flagged = this.getFlag(SYSTEM_ID, "ruleset");
    const chosen = RULESETS.find((ruleset) => Object.values(tablesInUse(ruleset)).includes(this.uuid));
    return chosen ?? RULESETS.find(({ id }) => id === flagged);
  }

  /** The card follows links itself, and needs the linking row to do so. */
  override roll(options: Parameters<RollTable["roll"]>[0] = {}): ReturnType<RollTable["roll"]> {
    return super.roll(this.ruleset ? { ...options, recursive: false } : options);
  }

  override draw(options: DrawOptions = {}): Promise<Drawn> {
    return this.#drawLive(options, (quiet) => super.draw(quiet));
  }

  override drawMany(count: number, options: DrawOptions = {}): Promise<Drawn> {
    return this.#drawLive(options, (quiet) => super.drawMany(count, quiet));
  }

  async #drawLive(options: DrawOptions, draw: (options: DrawOptions) => Promise<Drawn>): Promise<Drawn> {
    const { ruleset } = this;
    if (!ruleset || options.displayChat === false) return draw(options);
    const { loadTable, postDraw } = await loadEngine();
    if (!(await allowed(() => loadTable(ruleset, this.uuid)))) return { roll: options.roll, results: [] } as Drawn;
    // The sidebar passes `roll: true`, on which some builds of v14 throw.
    const roll = options.roll instanceof Roll ? options.roll : undefined;
    const drawn = await draw({ ...options, roll, recursive: false, displayChat: false });
    await attempt(() => postDraw(ruleset, drawn.results, drawn.roll, rollModeIn(options)));
    return drawn;
  }
}
