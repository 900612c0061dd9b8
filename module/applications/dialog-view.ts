import type { Forecast } from "../rules/core/forecast.ts";
import { t, type Phrase } from "../rules/core/text.ts";
import type { Prompt } from "../rules/core/views.ts";

/** Turns what the rules say before a roll into what the dialog's template draws. */

function columnOf(name: string): object {
  const hint = `PSYKANA.ui.dialog.column.${name}`;
  return { name, hint: game.i18n.has(hint) && hint };
}

export function chartOf({ option, rows }: NonNullable<Prompt["chart"]>): object {
  const chances = [...new Set(rows.flatMap(({ odds }) => Object.keys(odds)))];
  const means = [...new Set(rows.flatMap((row) => Object.keys(row.means ?? {})))];
  const tenths = new Intl.NumberFormat(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return {
    option,
    columns: [...chances, ...means].map(columnOf),
    rows: rows.map((row) => ({
      ...row,
      chances: chances.map((name) => ({ name, chance: row.odds[name] ?? 0 })),
      means: means.map((name) => ({ name, mean: tenths.format(row.means?.[name] ?? 0) })),
    })),
  };
}

function titleOf({ caught }: Forecast): Phrase {
  const sure = caught.filter(({ provisos }) => !provisos.length);
  const allies = sure.filter(({ ally }) => ally).length;
  if (!sure.length) return t("ui.dialog.caughtPerhaps");
  return t(allies ? "ui.dialog.caughtAllies" : "ui.dialog.caught", { count: sure.length, allies });
}

/** While a refusal stands it is all that there is to say, and often the same thing in other words. */
export function forecastView(
  forecast: Forecast,
  caster: string,
  refusal: Phrase | undefined,
  overridden: boolean,
): object {
  const { caught, doubts, untargeted } = forecast;
  // In the dialog there is a way on without a target, so that is what it says.
  const said = untargeted ? [t("targeting.untargeted")] : doubts.filter(({ key }) => key !== refusal?.key);
  return {
    caughtTitle: titleOf(forecast),
    caught: caught
      .toSorted((first, second) => first.provisos.length - second.provisos.length || +second.ally - +first.ally)
      .map((each) => ({ ...each, mark: each.ally && t(each.uuid === caster ? "ui.dialog.caster" : "ui.dialog.ally") })),
    doubts: refusal && !overridden ? [] : said,
  };
}
