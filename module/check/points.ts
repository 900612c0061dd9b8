import { CHAT_POINTS } from "./chat-points.ts";
import { DOCUMENT_POINTS } from "./document-points.ts";
import { needs, type Point } from "./point.ts";
import { WINDOW_POINTS } from "./window-points.ts";

/** Every point, by the name under which `lang/` and `docs/foundry.md` have it. */
export const POINTS: Record<string, Point> = {
  ...DOCUMENT_POINTS,
  ...CHAT_POINTS,
  ...WINDOW_POINTS,
  otherClients: needs("secondUser"),
  suppressedIcon: needs("secondUser"),
  roundClock: needs("clock"),
  detachedWindows: needs("person"),
  placing: needs("person"),
};
