import type { ClashChoice } from "../../types/psykana.d.ts";
import { t } from "../rules/core/text.ts";
import { excerpt } from "../rules/core/wording.ts";
import { CLASH_CHOICES } from "./formats/clashes.ts";
import { mapped, type Job } from "./formats/job.ts";
import type { Draft, Remark } from "./formats/reading.ts";
import { changesOf, type Named } from "./formats/replacing.ts";
import type { Preview } from "./preview.ts";
import type { Stored } from "./transaction.ts";

/** However long the file, the page holds no more than this of each list. */
const SHOWN = 100;
/** More entries than this would push what was left out from sight, so they come last. */
const FEW = 5;
const CHANGES = 12;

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

function changesView(old: Stored, draft: Draft<object>): object {
  const changes = changesOf(old.toObject() as unknown as Named, draft);
  const hidden = changes.length - CHANGES;
  return { list: changes.slice(0, CHANGES), more: hidden > 0 && t("exchange.more", { count: hidden }) };
}

export function* previewView(
  { drafts, clashes, problems, notes, leftOut, questions, offered }: Preview,
  choices: Choices,
): Job<object> {
  const listed = [...drafts.entries()];
  const clashing = listed.filter(([index]) => clashes[index]);
  const shown = [...clashing, ...listed.filter(([index]) => !clashes[index])].slice(0, SHOWN);
  const entries = yield* mapped(shown, ([index, draft]) => {
    const old = clashes[index];
    const choice = old && choiceFor(choices, index);
    return {
      index,
      row: draft.row,
      name: excerpt(draft.source.name, 200),
      summary: draft.summary.slice(0, SHOWN),
      shipped: draft.shipped && (!choice || choice === "keepBoth"),
      changes: old && choice === "replace" && changesView(old, draft),
      choices: choice && optionsOf(choice),
    };
  });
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
    offer: offered > 0 && t("exchange.mechanics.offer", { count: offered }),
    entries,
    more: more(drafts),
  };
}
