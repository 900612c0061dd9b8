import type { ClashChoice } from "../../types/psykana.d.ts";
import { t } from "../rules/core/text.ts";
import { CLASH_CHOICES } from "./formats/clashes.ts";
import type { Remark } from "./formats/reading.ts";
import { excerpt } from "./formats/text.ts";
import type { Preview } from "./preview.ts";

/** However long the file, the page holds no more than this of each list. */
const SHOWN = 100;
/** More entries than this would push what was left out from sight, so they come last. */
const FEW = 5;

/** The user's answers to name clashes: one for all, and the exceptions by the draft's index. */
export interface Choices {
  all: ClashChoice;
  each: Map<number, ClashChoice>;
}

export const choiceFor = ({ all, each }: Choices, index: number): ClashChoice => each.get(index) ?? all;

const optionsOf = (chosen: ClashChoice): object[] =>
  CLASH_CHOICES.map((value) => ({ value, label: t(`exchange.clash.${value}`), selected: value === chosen }));

const more = ({ length }: unknown[]): object | false => length > SHOWN && t("exchange.more", { count: length - SHOWN });

function listOf(id: string, remarks: Remark[]): object[] {
  const heading = t(`exchange.heading.${id}`, { count: remarks.length });
  return remarks.length ? [{ id, heading, remarks: remarks.slice(0, SHOWN), more: more(remarks) }] : [];
}

export function previewView(
  { drafts, clashes, problems, notes, leftOut, questions }: Preview,
  choices: Choices,
): object {
  const indices = [...drafts.keys()];
  const clashing = indices.filter((index) => clashes[index]);
  const entries = [...clashing, ...indices.filter((index) => !clashes[index])].slice(0, SHOWN).map((index) => ({
    index,
    row: drafts[index]?.row,
    name: excerpt(drafts[index]?.source.name ?? "", 200),
    summary: drafts[index]?.summary.slice(0, SHOWN),
    choices: clashes[index] && optionsOf(choiceFor(choices, index)),
  }));
  const remarks = [...listOf("leftOut", leftOut), ...listOf("notes", notes)];
  const long = drafts.length > FEW;
  return {
    above: [...listOf("problems", problems), ...(long ? remarks : [])],
    below: long ? [] : remarks,
    questions: questions.slice(0, SHOWN),
    heading: t("exchange.heading.entries", { count: drafts.length }),
    clashes: clashing.length > 0 && {
      text: t("exchange.clash.count", { count: clashing.length }),
      choices: optionsOf(choices.all),
    },
    entries,
    more: more(drafts),
  };
}
