import path from "node:path";
import type { Text } from "../module/rules/core/text.ts";
import { filesUnder, readJson } from "./files.ts";
import { type Data, isData, merge } from "./objects.ts";
import { Problems } from "./problems.ts";

/** One language from the files of a folder. They may repeat a key only with the same text. */
export function mergeLanguage(folder = "lang/en"): Data {
  const clashes: string[] = [];
  let merged: Data = {};
  for (const file of filesUnder(folder, ".json")) {
    merged = merge(merged, readJson(file) as Data, (key) => {
      clashes.push(`${folder}/${path.basename(file)}: another file gives ${key} a different text`);
    });
  }
  if (clashes.length) throw new Problems(clashes);
  return merged;
}

export function lookUp(language: Data, key: string): string | undefined {
  const found = key.split(".").reduce<unknown>((node, part) => (isData(node) ? node[part] : undefined), language);
  return typeof found === "string" ? found : undefined;
}

/** Words a message of the rules for the terminal. */
export function inEnglish(text: Text | number | Text[], language = mergeLanguage()): string {
  if (Array.isArray(text)) return text.map((part) => inEnglish(part, language)).join(", ");
  if (typeof text !== "object") return String(text);
  const singular = text.args?.count === 1 ? lookUp(language, `PSYKANA.${text.key}_one`) : undefined;
  const template = singular ?? lookUp(language, `PSYKANA.${text.key}`);
  if (template === undefined) return inEnglish(text.fallback ?? text.key, language);
  return template.replace(/{(\w+)}/g, (whole, name: string) => inEnglish(text.args?.[name] ?? whole, language));
}
