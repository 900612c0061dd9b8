import { action } from "../core/action.ts";
import { refuse } from "../core/refusal.ts";
import { change } from "../core/rule.ts";
import { field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { checkFree } from "./restrictions.ts";
import { WARGEAR, type GeminiUnit, type Wargear } from "./shapes.ts";
import { checkActions, recording, turnOf } from "./turn.ts";
import { gearIn, rodsOf } from "./wargear.ts";

const DRAWING_ACTIONS = 2;

export const drawFromRod = action<GeminiUnit, Wargear>()({
  options: { pointsDrawn: field.optionalNumber(1, 1000) },
  item: WARGEAR,
  plan({ actor, item, view, options }) {
    const { value, max } = actor.system.psiPoints;
    const { name, id, system } = item;
    if (value >= max) refuse("gemini.refusal.full");
    if (!system.storedPoints.value) refuse("gemini.refusal.empty", { name });
    const count = Math.min(options.pointsDrawn ?? Infinity, max - value, system.storedPoints.value);
    return { id, name, count, period: turnOf(actor, view).period };
  },
  check({ actor, item, view }) {
    checkFree(actor, view);
    if (!item.system.carried) refuse("gemini.refusal.notCarried", { name: item.name });
    if (!rodsOf(actor).some(({ id }) => id === item.id)) refuse("gemini.refusal.drained", { name: item.name });
    checkActions(actor, turnOf(actor, view), DRAWING_ACTIONS);
  },
  prompt: ({ item }) => ({
    fields: ["pointsDrawn"],
    terms: [],
    figures: [{ label: label("storedPoints"), value: item.system.storedPoints.value }],
    warnings: [],
    confirm: label("drawFromRod"),
  }),
  *run({ id, name, count, period }, { caster }) {
    const record = yield* recording(period, ...Array<"action">(DRAWING_ACTIONS).fill("action"));
    yield* change<GeminiUnit>(caster, t("gemini.change.drew", { count, name }), (draft) => {
      const [{ storedPoints }, { psiPoints }] = [gearIn(draft, id), draft.system];
      const drawn = Math.max(0, Math.min(count, storedPoints.value, psiPoints.max - psiPoints.value));
      record(draft);
      storedPoints.value -= drawn;
      psiPoints.value += drawn;
    });
  },
});
