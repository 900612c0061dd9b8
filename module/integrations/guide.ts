import { packUuid, stableId } from "../rules/core/ids.ts";

/** The journal that the build makes from `docs/`. */
export const GUIDE = "guide";
export const GUIDE_UUID = packUuid(GUIDE, "JournalEntry", GUIDE);

/** A page is known by the name of its Markdown file, such as `players`. */
export const guidePageId = (page: string): string => stableId(GUIDE, "page", page);
