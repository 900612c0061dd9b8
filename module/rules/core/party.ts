import type { Call } from "./action.ts";
import { refuse } from "./refusal.ts";
import type { Rule } from "./rule.ts";
import { about, type Scope } from "./scope.ts";
import { label, t } from "./text.ts";
import type { Figure } from "./views.ts";

/** For the actions of `Rules.partyButtons`, which a GM does to several actors on one card. */

type Gathering = Pick<Call, "targets" | "view">;

/** The targets, or else the players' characters. The dead are left out. */
export function partyOf({ targets, view }: Gathering): string[] {
  const members = (targets.length ? targets : view.world.party()).filter(
    (uuid) => view.stored(uuid) && view.alive(uuid),
  );
  return members.length ? members : refuse("refusal.noParty");
}

/** Tells the GM, in the dialog, whom the action is for. */
export const partyFigure = (call: Gathering): Figure => ({
  label: label(call.targets.length ? "targetedParty" : "wholeParty"),
  value: t("overview.members", { names: partyOf(call).map((uuid) => call.view.nameOf(uuid)) }),
});

/** Runs a rule for each member under their name. Its changes land at once, so only an action with `gm` may use it. */
export function* forEachMember(members: string[], scope: Scope, rule: (scope: Scope) => Rule<unknown>): Rule {
  for (const member of members) {
    const own = { ...scope, caster: member, subject: member, targets: [] };
    yield* about(member, rule(own), { consentOf: member });
  }
}
