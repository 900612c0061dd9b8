import { readPacks } from "../../sandbox/server/index.ts";
import { inRoot } from "../../scripts/files.ts";
import { copyOf, isPowerOf, setting } from "../lab.ts";
import { profile } from "../profile.ts";
import { ms, shares, worst, type Row } from "../report.ts";

const FRAME_MS = 1000 / 60;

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

export const sheet: Row = {
  id: "sheet",
  measure: "A sheet with all 82 powers and their odds",
  target: "one frame (16.7 ms) of our own time",
  async run(lab) {
    const shipped = (await readPacks(inRoot("dist"))).flatMap(({ documents }) => documents);
    const measured = await lab.each((ruleset, size) => {
      const place = setting(ruleset);
      const powers = Array.from({ length: size }, (_, nth) =>
        shipped.filter(isPowerOf(ruleset)).map((power) => ({ ...copyOf(power, nth), folder: null })),
      ).flat();
      // Imperium shows odds only for what has been learnt.
      for (const power of powers)
        if ("learning" in power.system) power.system = { ...power.system, learning: "learnt" };
      place.psyker.items = [...place.psyker.items.filter((item) => !isPowerOf(ruleset)(item)), ...powers];
      return lab.play(place, async (join) => {
        const page = await join("Gamemaster");
        const timed = (name, job, repeats) =>
          profile(page, `sheet-${name}-${ruleset.id}-${size}`, () => page.evaluate(job, repeats), repeats);
        const repeats = size > 1 ? 1 : 5;
        const first = await timed("first", open, 1);
        const opened = await timed("open", open, repeats);
        const redrawn = await timed("redraw", redraw, repeats);
        const moved = await timed("move", moveAnother, 5);
        const rows = await page.locator(".application [data-item-id] [data-action=manifest]").count();
        return { ruleset, size, rows, first, opened, redrawn, moved };
      });
    });
    const ordinary = measured.filter(({ size }) => size === 1).flatMap(({ opened, redrawn }) => [opened, redrawn]);
    const slowest = worst(ordinary, ({ ours }) => ours);
    return {
      figure: `${ms(slowest.ours)}, and ${ms(slowest.templates)} in Handlebars`,
      met: slowest.ours <= FRAME_MS,
      cases: measured.map(({ ruleset, rows, first, opened, redrawn, moved }) => ({
        ...{ Ruleset: ruleset.id, Powers: rows, ...shares(opened) },
        ...{ "Ours, first opening": ms(first.ours), "Ours, redrawing": ms(redrawn.ours) },
        "All, a token moved": ms(moved.ours + moved.templates + moved.sandbox + moved.browser),
      })),
      profile: slowest,
    };
  },
};
