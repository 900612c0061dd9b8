import type { PsykanaActor } from "../documents/actor.ts";
import type { PsykanaItem } from "../documents/item.ts";
import { FORM_PARTIALS, part, presented } from "./base.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export class PsykanaActorSheet extends presented<PsykanaActor>(ActorSheetV2, async (sheet) => {
  const { ActorPresenter } = await import("./actor/presenter.ts");
  return new ActorPresenter(sheet);
}) {
  static override DEFAULT_OPTIONS = { classes: ["actor"], position: { width: 760, height: 688 } };
  static override PARTS = {
    header: part("actor/header", "actor/marks", "actor/button", "form/control"),
    body: part("actor/body", "actor/stat-block", "actor/panel", "actor/row", "parts/facts", ...FORM_PARTIALS),
  };
}

export class PsykanaItemSheet extends presented<PsykanaItem>(ItemSheetV2, async (sheet) => {
  const { ItemPresenter } = await import("./item/presenter.ts");
  return new ItemPresenter(sheet);
}) {
  static override DEFAULT_OPTIONS = { classes: ["item"], position: { width: 620, height: 720 } };
  static override PARTS = { body: part("item", ...FORM_PARTIALS) };
}
