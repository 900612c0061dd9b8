import type { Spreadsheet } from "./core/spreadsheet.ts";
import { spreadsheets as darkHeresy } from "./dark-heresy/foreign/spreadsheets.ts";
import { spreadsheets as imperium } from "./imperium/spreadsheets.ts";
import { wargamePowers } from "./wargame/spreadsheets.ts";

/**
 * What each ruleset imports and exports as a spreadsheet, by its id. Only the importer loads this, so that it costs
 * nothing at start-up. The powers of a ruleset that is not listed have just a column for each field.
 */
export const SPREADSHEETS: Partial<Record<string, Spreadsheet[]>> = {
  "dark-heresy": darkHeresy,
  imperium,
  "advanced-psychic": [wargamePowers("advancedPsychicPower", "range")],
  gemini: [wargamePowers("geminiAbility", "rangeInches", { aimedAt: "aimNone" })],
  "black-reach": [wargamePowers("blackReachPower", "range")],
};
