import type { Call } from "../core/action.ts";
import { partyOf } from "../core/party.ts";
import { label } from "../core/text.ts";
import type { Button } from "../core/views.ts";
import type { Character, CharacterData } from "./shapes.ts";

export const membersOf = (call: Pick<Call, "targets" | "view">): Character[] =>
  partyOf(call).map((uuid) => call.view.actor<CharacterData>(uuid));

/** What the GM's overview offers for the whole party. */
export const PARTY_BUTTONS: Button[] = [
  { action: "partyTest", label: label("partyTest"), icon: "dice" },
  { action: "rest", label: label("rest"), icon: "bed" },
  { action: "refreshFate", label: label("refreshFate"), icon: "clover" },
  { action: "awardParty", label: label("awardParty"), icon: "award" },
];
