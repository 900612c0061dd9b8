export { postDraw } from "./draws.ts";
export { perform } from "./perform.ts";
export { admit, gameAround, initiativeOf, oddsFor } from "./questions.ts";
export { answer, apply, retry, rollNPCs, tick, undo } from "./send.ts";
export { loadTable } from "./tables.ts";
export { catchUp, watchWorld } from "./watch.ts";
