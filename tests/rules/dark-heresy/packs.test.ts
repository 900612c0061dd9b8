import { expect, test } from "vitest";
import { decisionsOf, POWERS_PAGE, powersPage } from "../../../scripts/docs/dark-heresy-powers.ts";
import { filesUnder, readText } from "../../../scripts/files.ts";
import { acolytes } from "./support.ts";

const powers = (await acolytes()).shippedItems().filter(({ type }) => type === "dhPower");

test("82 powers are shipped, and at least 60 leave nothing to the GM", () => {
  expect(powers).toHaveLength(82);
  expect(powers.filter(({ system }) => !decisionsOf(system).length).length).toBeGreaterThanOrEqual(60);
});

test("every power has a test of its own", () => {
  const files = [`${import.meta.dirname}/minor-powers.test.ts`, ...filesUnder(`${import.meta.dirname}/disciplines`)];
  const tests = files.map(readText).join();
  const tested = [...tests.matchAll(/power\(\s*"([a-z-]+)"/g)].map(([, identifier]) => identifier);
  expect(tested.sort()).toEqual(powers.map(({ system }) => system.identifier).sort());
});

test("the list of powers in the docs is current (npm run docs)", async () => {
  expect(readText(POWERS_PAGE)).toBe(await powersPage());
});
