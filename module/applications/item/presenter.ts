import type { PsykanaItem } from "../../documents/item.ts";
import { commonItem } from "../../rules/core/actor.ts";
import { DocumentPresenter, shapeOf, systemStore } from "../document-presenter.ts";

export class ItemPresenter extends DocumentPresenter<PsykanaItem> {
  async context(): Promise<object> {
    const { document: item, isEditable: editable } = this.sheet;
    const { ruleset } = item;
    if (!ruleset) return {};
    const rules = await ruleset.load();
    const shape = shapeOf(item.type);
    const form = this.forms.view(systemStore(item, rules), { name: "system", editable, secrets: item.isOwner });
    const own = Object.keys(shape).filter((name) => !shape[name]?.internal && !(name in commonItem));
    const steps = own.filter((name) => shape[name]?.kind === "consequences");
    return {
      typeLabel: `TYPES.Item.${item.type}`,
      description: await form.fields(["description"]),
      details: await form.arranged(own.filter((name) => !steps.includes(name))),
      steps: await form.fields(steps),
      filing: await form.fields(["identifier", "house"]),
      variables:
        Object.values(shape).some(({ kind }) => kind === "formula" || kind === "consequences") && rules.variableNames,
    };
  }
}
