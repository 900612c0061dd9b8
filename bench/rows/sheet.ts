import type { Page } from "playwright-core";
import { darkHeresy } from "../../module/rules/dark-heresy/ruleset.ts";
import { copyOf, isPowerOf, setting, shippedDocuments, SIZES } from "../lab.ts";
import { profile, type Profile } from "../profile.ts";
import { ms, shares, worst, type Result, type Row } from "../report.ts";
import type { Stored } from "../support.js";

const FRAME_MS = 1000 / 60;
const TARGET = "one frame (16.7 ms) of our own time";

type Costs = Record<"first" | "opened" | "redrawn" | "moved", Profile>;

/** The actor is prepared afresh each time, as after any change, so that nothing cached for it counts as free. */
async function open(repeats: number): Promise<void> {
  const { psyker } = bench;
  for (let round = 0; round < repeats; round++) {
    if (psyker.sheet.rendered) await psyker.sheet.close({ animate: false });
    psyker.reset();
    await psyker.sheet.render({ force: true });
    await bench.frame();
  }
}

async function redraw(repeats: number): Promise<void> {
  for (let round = 0; round < repeats; round++) {
    bench.psyker.reset();
    await bench.psyker.sheet.render();
    await bench.frame();
  }
}

/** The pause lets the sheet, and whatever else watches the world, take the change in. */
async function moveAnother(repeats: number): Promise<void> {
  const token = game.scenes.active.tokens.find(({ actor }) => actor !== bench.psyker);
  for (let round = 0; round < repeats; round++) {
    await token.update({ x: token._source.x + 1 });
    await bench.pause(100);
    await bench.frame();
  }
}

async function measure(page: Page, name: string, size: number): Promise<Costs> {
  const timed = (stage: string, job: typeof open, repeats: number): Promise<Profile> =>
    profile(page, `sheet-${stage}-${name}-${size}`, () => page.evaluate(job, repeats), repeats);
  const repeats = size > 1 ? 1 : 5;
  return {
    first: await timed("first", open, 1),
    opened: await timed("open", open, repeats),
    redrawn: await timed("redraw", redraw, repeats),
    moved: await timed("move", moveAnother, 5),
  };
}

/** Only sheets of the ordinary size are held to the target. */
function judge<T extends Costs & { size: number }>(measured: T[], naming: (each: T) => object): Result {
  const ordinary = measured.filter(({ size }) => size === 1).flatMap(({ opened, redrawn }) => [opened, redrawn]);
  const slowest = worst(ordinary, ({ ours }) => ours);
  const columns = ({ first, opened, redrawn, moved }: Costs): Record<string, string> => ({
    ...shares(opened),
    ...{ "Ours, first opening": ms(first.ours), "Ours, redrawing": ms(redrawn.ours) },
    "All, a token moved": ms(moved.ours + moved.templates + moved.sandbox + moved.browser),
  });
  return {
    figure: `${ms(slowest.ours)}, and ${ms(slowest.templates)} in Handlebars`,
    met: slowest.ours <= FRAME_MS,
    cases: measured.map((each) => ({ ...naming(each), ...columns(each) })),
    profile: slowest,
  };
}

export const sheet: Row = {
  id: "sheet",
  measure: "A sheet with all 82 powers and their odds",
  target: TARGET,
  async run(lab) {
    const shipped = await shippedDocuments();
    const measured = await lab.each((ruleset, size) => {
      const place = setting(ruleset);
      const powers = Array.from({ length: size }, (_, nth) =>
        shipped.filter(isPowerOf(ruleset)).map((power): Stored => ({ ...copyOf(power, nth), folder: null })),
      ).flat();
      // Imperium shows odds only for what has been learnt.
      for (const power of powers)
        if ("learning" in power.system) power.system = { ...power.system, learning: "learnt" };
      place.psyker.items = [...place.psyker.items.filter((item) => !isPowerOf(ruleset)(item)), ...powers];
      return lab.play(place, async (join) => {
        const page = await join("Gamemaster");
        const costs = await measure(page, ruleset.id, size);
        const rows = await page.locator(".application [data-item-id] [data-action=manifest]").count();
        return { ruleset, size, rows, ...costs };
      });
    });
    return judge(measured, ({ ruleset, rows }) => ({ Ruleset: ruleset.id, Powers: rows }));
  },
};

const KIT = ["dhWeapon", "dhArmour", "dhGear", "dhSkill", "dhTalent"];
/** A veteran has this many items of each kind, and the large case has every one that is shipped. */
const VETERAN = 10;

export const kitSheet: Row = {
  id: "kit-sheet",
  measure: "A veteran's sheet, with full Combat and Skills tabs",
  target: TARGET,
  async run(lab) {
    const shipped = await shippedDocuments();
    const measured = [];
    for (const size of SIZES) {
      const place = setting(darkHeresy);
      const kit = KIT.flatMap((kind) =>
        shipped.filter(({ type }) => type === kind).slice(0, size > 1 ? Infinity : VETERAN),
      );
      const others = place.psyker.items.filter(({ type }) => !KIT.includes(type));
      place.psyker.items = [...others, ...kit.map((item) => ({ ...item, folder: null }))];
      const costs = await lab.play(place, async (join) => {
        const page = await join("Gamemaster");
        await page.evaluate(() => bench.aim());
        return measure(page, "kit", size);
      });
      measured.push({ size, items: place.psyker.items.length, ...costs });
    }
    return judge(measured, ({ items }) => ({ Items: items }));
  },
};
