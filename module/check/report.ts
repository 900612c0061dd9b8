import type { Result } from "./run.ts";

const STACK_LINES = 4;
/** A shorter name would also blot out parts of ordinary words. */
const SHORTEST_NAME = 3;

/** An error's text can quote the server's address, or the name of whatever was being handled. */
function anonymous(text: string): string {
  const named = [game.users, game.actors, game.items, game.scenes, game.tables].flatMap(
    ({ contents }): { name: string }[] => contents,
  );
  const names = [game.world.title, ...named.map(({ name }) => name)].filter(({ length }) => length >= SHORTEST_NAME);
  const brief = text
    .split("\n")
    .slice(0, STACK_LINES)
    .join("\n")
    .replace(/\w+:\/\/[^\s/]+\//g, "");
  return names
    .sort((first, second) => second.length - first.length)
    .reduce((left, name) => left.replaceAll(name, "…"), brief);
}

/** For a bug report, so it is in no language: versions, modules, and each point by its name in the source. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = results.flatMap(({ point, verdict, lacks, faults }) => [
    `${verdict} ${point}${lacks ? ` (${lacks})` : ""}`,
    ...faults.map((fault) => anonymous(fault).replace(/^/gm, "    ")),
  ]);
  return [
    `${game.system.id} ${game.system.version}`,
    `foundry ${game.version}`,
    `browser ${navigator.userAgent}`,
    `modules ${modules.join(", ") || "-"}`,
    "",
    ...lines,
  ].join("\n");
}
