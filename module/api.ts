import { play } from "./play/load.ts";

/** `game.system.api`. `docs/macros.md` is its manual. */
export const api = {
  /** Resolves once this client has dealt with whatever time or replies have brought. */
  async catchUp(): Promise<void> {
    await (await play()).catchUp();
  },
};

export type Api = typeof api;
