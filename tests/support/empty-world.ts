import { expect } from "vitest";
import { screenshot } from "./browser.ts";
import { seriousViolations, setTheme } from "./interface.ts";

const users = ({ collections }) => ({ User: collections.User.map((user) => ({ ...user, character: null })) });
export const empty = { world: (demo) => ({ collections: users(demo) }) };

export async function look(page, name) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    await screenshot(page, `${name}-${theme}`);
    expect(await seriousViolations(page)).toEqual([]);
  }
}

export const warning = (page, text) => page.locator("#notifications").getByText(text).first().waitFor();
