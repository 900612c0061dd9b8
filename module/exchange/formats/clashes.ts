import { fold } from "../../rules/core/spelling.ts";

export const CLASH_CHOICES = ["keepBoth", "skip", "replace"] as const;

interface Named {
  name: string;
  type?: string;
}

const keyOf = ({ name, type = "" }: Named): string => `${type} ${fold(name)}`;

/** For each newcomer, the document that already has its name. No document is given twice. */
export function findClashes<Existing extends Named>(incoming: Named[], existing: Existing[]): (Existing | undefined)[] {
  const byName = new Map(existing.map((document): [string, Existing[]] => [keyOf(document), []]));
  for (const document of existing.toReversed()) byName.get(keyOf(document))?.push(document);
  return incoming.map((newcomer) => byName.get(keyOf(newcomer))?.pop());
}

/** Gives a function that numbers a name, as in "Spasm (2)", so that it is like none taken so far. */
export function renamer(taken: string[]): (name: string) => string {
  const used = new Set(taken.map(fold));
  const reached = new Map<string, number>();
  return (name) => {
    let number = reached.get(name) ?? 2;
    while (used.has(fold(`${name} (${number})`))) number++;
    reached.set(name, number);
    used.add(fold(`${name} (${number})`));
    return `${name} (${number})`;
  };
}
