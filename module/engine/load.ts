import { once } from "../once.ts";

/** Everything that plays a card. Start-up does not wait for it. */
export const play = once(() => import("./index.ts"));
