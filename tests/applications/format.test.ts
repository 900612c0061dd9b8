import { expect, test, vi } from "vitest";
import { percent } from "../../module/applications/format.ts";

vi.stubGlobal("game", { i18n: { lang: "en" } });

test.each([
  [0, "0%"],
  [1e-15, "<1%"],
  [0.004, "<1%"],
  [0.01, "1%"],
  [0.525, "53%"],
  [0.99, "99%"],
  [0.996, ">99%"],
  [1 - 1e-12, ">99%"],
  [
    Array(10)
      .fill(0.1)
      .reduce((sum, part) => sum + part),
    "100%",
  ],
])("a chance of %s reads %s", (chance, text) => {
  expect(percent(chance)).toBe(text);
});
