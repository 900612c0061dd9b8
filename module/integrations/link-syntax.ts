export interface TestCall {
  /** As it was typed. */
  name: string;
  /** The name as rulesets spell theirs: "Weapon Skill" is `weaponSkill`. */
  stat: string;
  modifier: number;
}

const MODIFIER = /(?<sign>[+\-−–])\s*(?<size>\d+)$/;

/** Reads what follows `/test`, such as `Weapon Skill −10`. */
export function readTest(text: string): TestCall {
  const found = MODIFIER.exec(text.trim());
  const name = text.trim().slice(0, found?.index).trim();
  const size = Number(found?.groups?.size ?? 0);
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[\s_-]+/);
  const stat = words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  return { name, stat, modifier: found?.groups?.sign === "+" ? size : 0 - size };
}

/** Whether two spellings differ only in case, accents, spaces or punctuation. */
export const alike = (first: string, second: string): boolean =>
  first.localeCompare(second, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;
