import fc from "fast-check";
import { expect, test } from "vitest";
import { alike, readTest } from "../../module/integrations/link-syntax.ts";

test.each([
  ["willpower", "willpower", 0],
  ["Willpower -10", "willpower", -10],
  [" WILLPOWER+20 ", "willpower", 20],
  ["Weapon Skill − 10", "weaponSkill", -10],
  ["weapon-skill –30", "weaponSkill", -30],
  ["weaponSkill +0", "weaponSkill", 0],
])("%j is %s at %d", (text, stat, modifier) => {
  expect(readTest(text)).toMatchObject({ stat, modifier });
});

test("any name and modifier read back as they were written", () => {
  const name = fc.stringMatching(/^[A-Za-z]+( [A-Za-z]+){0,2}$/);
  const property = fc.property(name, fc.integer({ min: -99, max: 99 }), (written, modifier) => {
    const read = readTest(`${written} ${modifier < 0 ? "" : "+"}${modifier}`);
    expect(read).toMatchObject({ name: written, modifier });
    expect(alike(read.stat, written)).toBe(true);
  });
  fc.assert(property, { seed: 40 });
});

test("different words are not alike", () => {
  expect(alike("perils", "peril")).toBe(false);
});
