import { Refusal } from "./rules/core/refusal.ts";
import type { Text } from "./rules/core/text.ts";

function argument(value: Text | number | Text[]): string {
  if (Array.isArray(value)) return game.i18n.getListFormatter({ type: "unit" }).format(value.map(localize));
  return typeof value === "number" ? String(value) : localize(value);
}

/** Gives plain text, which must be escaped before it goes into a page. */
export function localize(text: Text): string {
  if (typeof text === "string") return text;
  const { args = {}, fallback } = text;
  const plain = `PSYKANA.${text.key}`;
  const key = args.count === 1 && game.i18n.has(`${plain}_one`) ? `${plain}_one` : plain;
  if (fallback !== undefined && !game.i18n.has(key)) return localize(fallback);
  if (!text.args) return game.i18n.localize(key);
  return game.i18n.format(
    key,
    Object.fromEntries(Object.entries(args).map(([name, value]) => [name, argument(value)])),
  );
}

export function warn(text: Text): void {
  // Foundry escapes a notification's format values, but not the message that they go into.
  ui.notifications.warn("PSYKANA.notice", { format: { text: localize(text) }, console: false });
}

/** Shows a refusal to the user and gives undefined. Any other error is a bug, and is thrown on. */
export async function attempt<T>(job: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.text);
    return undefined;
  }
}

/** For `_preCreate` and `_preUpdate`, where false cancels. */
export async function allowed(check: () => unknown): Promise<boolean> {
  const passed = await attempt(async () => {
    await check();
    return true;
  });
  return passed ?? false;
}
