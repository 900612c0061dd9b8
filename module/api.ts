import type { Api } from "../types/psykana.d.ts";
import { exchange, openExchange } from "./exchange/register.ts";
import { attempt } from "./localize.ts";
import { once } from "./once.ts";
import { loadEngine } from "./engine/load.ts";

const commands = once(() => import("./integrations/commands.ts"));

/** `game.system.api`. `types/psykana.d.ts` is its contract and `docs/macros.md` its manual. */
export const api: Api = {
  use: (uuid, options) => attempt(async () => (await commands()).use(uuid, options)),
  draw: (table, options) => attempt(async () => (await commands()).draw(table, options)),
  passTime: (span) => attempt(async () => (await commands()).passTime(span)),
  party: (action, options) => attempt(async () => (await commands()).party(action, options)),
  catchUp: async () => (await loadEngine()).catchUp(),
  overview: () => attempt(async () => (await import("./applications/overview/overview.ts")).openOverview()),
  guide: (page) => attempt(async () => (await commands()).guide(page)),
  check: (options) => attempt(async () => (await import("./check/run.ts")).runCheck(options)),
  exchange: openExchange,
  previewImport: (request) => attempt(async () => (await exchange()).previewImport(request)),
  importDocuments: (request) => attempt(async () => (await exchange()).importDocuments(request)),
  exportCsv: (request) => attempt(async () => (await exchange()).exportCsv(request)),
};
