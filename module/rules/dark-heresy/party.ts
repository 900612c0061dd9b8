import type { Button } from "../core/views.ts";

/** What the GM's overview offers for the whole party. */
export const PARTY_BUTTONS: Button[] = [];
