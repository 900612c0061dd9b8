import { senseUnless } from "../core/verbs/senses.ts";
import { inNullField } from "./shields.ts";

const VEILS = ["inMiasma", "inLimbo"];

export const sense = senseUnless(
  (uuid, view) => view.actor(uuid).statuses.some((status) => VEILS.includes(status)) || inNullField(uuid, view),
);
