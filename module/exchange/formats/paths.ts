import { valueAt } from "../../rules/core/foreign.ts";
import type { Values } from "../../rules/core/spreadsheet.ts";

export const isGroup = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `top` laid over `base`. Groups are merged, while a list is one value. Neither is changed. */
export function overlaid<T extends object>(base: T, top: object): T {
  const result = { ...base } as Values;
  for (const [key, value] of Object.entries(top)) {
    const under = result[key];
    if (value !== undefined) result[key] = isGroup(value) && isGroup(under) ? overlaid(under, value) : value;
  }
  return result as T;
}

/** Turns values by path, such as `clip.max`, into groups. */
export function nested(values: Values): Values {
  const data: Values = {};
  for (const [key, value] of Object.entries(values)) {
    const path = key.split(".");
    const last = path.pop() ?? key;
    if (value !== undefined) path.reduce((inner, name) => (inner[name] ??= {}) as Values, data)[last] = value;
  }
  return data;
}

/** The path of each value that the data has. */
export const pathsIn = (data: object): string[] =>
  Object.entries(data).flatMap(([key, value]) => {
    if (isGroup(value)) return pathsIn(value).map((path) => `${key}.${path}`);
    return value === undefined ? [] : key;
  });

export const picked = (data: object, paths: string[]): Values =>
  nested(Object.fromEntries(paths.map((path) => [path, valueAt(data, path)])));
