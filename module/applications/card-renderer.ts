import { once } from "../once.ts";

export const cardRenderer = once(() => import("./card.ts"));
