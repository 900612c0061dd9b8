import { SYSTEM_ID } from "../constants.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { tableSource, type StoredTable } from "../rules/core/stored-table.ts";
import { resolveTable, type Table, type TableSource } from "../rules/core/tables.ts";
import { label } from "../rules/core/text.ts";
import { tablesInUse } from "../settings.ts";

const cache = new Map<string, Promise<Table>>();

for (const event of ["create", "update", "delete"] as const) {
  for (const document of ["RollTable", "TableResult"] as const) Hooks.on(`${event}${document}`, () => cache.clear());
  // The world's time is a setting too, and changes every round.
  Hooks.on(`${event}Setting`, ({ key }: Setting) => void (key.startsWith(`${SYSTEM_ID}.`) && cache.clear()));
}

async function resolve(ruleset: Ruleset, reference: string): Promise<Table> {
  const inUse = Object.entries(tablesInUse(ruleset));
  const load = async (uuid: string): Promise<TableSource | undefined> => {
    const table: unknown = await fromUuid(uuid);
    if (!(table instanceof RollTable)) return undefined;
    const source = tableSource(uuid, table.toObject() as unknown as StoredTable);
    return { ...source, role: inUse.find(([, used]) => used === uuid)?.[0] ?? source.role };
  };
  // A row that links to a shipped table means whichever table has taken its place.
  const follow = (uuid: string): Promise<TableSource | undefined> =>
    load(inUse.find(([role]) => ruleset.tables[role] === uuid)?.[1] ?? uuid);

  const uuid = inUse.find(([role]) => role === reference)?.[1] ?? reference;
  const source = (await load(uuid)) ?? refuse("table.missing", { table: label(reference) });
  return resolveTable(source, follow, await ruleset.load());
}

/** By role or UUID. It is the same object until a table or one of the system's settings changes. */
export function loadTable(ruleset: Ruleset, reference: string): Promise<Table> {
  const key = `${ruleset.id} ${reference}`;
  let table = cache.get(key);
  if (!table) {
    table = resolve(ruleset, reference);
    cache.set(key, table);
    table.catch(() => cache.delete(key));
  }
  return table;
}
