import { play } from "./engine/load.ts";

/** None of these relays an update or takes a sender's word for anything. */
export function registerQueries(): void {
  CONFIG.queries["psykana.run"] = async (data) => (await play()).runForOthers(data);
  CONFIG.queries["psykana.grantTurn"] = async (data) => (await play()).grantTurn(data);
  CONFIG.queries["psykana.returnTurn"] = async (data) => (await play()).returnTurn(data);
}
