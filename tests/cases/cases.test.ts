import { expect } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { scenario } from "../support/browser.ts";
import { emptyScene, runCases } from "./runner.ts";

for (const { id } of RULESETS) {
  scenario(
    `the ${id} rule cases pass`,
    async ({ join }) => {
      const { passed, failures } = await runCases(await join("Gamemaster"), id);
      expect(failures).toEqual([]);
      expect(passed).toBeGreaterThan(0);
    },
    { world: emptyScene },
  );
}
