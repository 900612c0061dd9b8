import { iconPath } from "../../core/ids.ts";
import { label, t } from "../../core/text.ts";
import type { Panel } from "../../core/views.ts";
import { coverOf } from "../harm/cover.ts";
import type { Character } from "../shapes.ts";

export function coverPanel(actor: Character): Panel {
  const cover = coverOf(actor);
  const panel = { title: t("dh.cover.title"), buttons: [{ action: "takeCover", label: label("takeCover") }] };
  if (!cover) return panel;
  const row = {
    name: label(cover.preset),
    img: iconPath("barricade"),
    tags: cover.hides.map(label),
    figures: [{ label: label("armour"), value: cover.points }],
    buttons: [{ action: "leaveCover", label: label("leaveCover"), icon: "person-walking-arrow-right" }],
  };
  return { ...panel, rows: [row] };
}
