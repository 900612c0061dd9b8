import { once } from "../once.ts";

/** Everything that plays a card. Start-up does not wait for it. */
export const loadEngine = once(() => import("./index.ts"));
