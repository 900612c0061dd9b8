import { cpus, loadavg, totalmem, type } from "node:os";
import { format, resolveConfig } from "prettier";
import { inRoot, readText, write } from "../scripts/files.ts";
import { firstOf, type Lab } from "./lab.ts";
import type { Profile } from "./profile.ts";

export interface Result {
  /** The worst case, which is the one that is judged. */
  figure: string;
  met: boolean;
  /** One line for each case, by column heading. */
  cases: Record<string, string | number | undefined>[];
  /** Of the worst case. It is shown if the target is missed. */
  profile?: Profile;
}

export interface Row {
  id: string;
  measure: string;
  target: string;
  run(lab: Lab): Promise<Result>;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const worst = <T>(cases: T[], badness: (each: T) => number): T =>
  cases.reduce((found, each) => (badness(each) > badness(found) ? each : found));

interface Sized {
  ruleset: unknown;
  cpu: Profile;
}

/** Gives our time in a case, as a multiple of our time in the same ruleset's first case. */
export const growthAmong =
  (cases: Sized[]) =>
  ({ ruleset, cpu }: Sized): number =>
    cpu.ours / firstOf(cases, (each) => each.ruleset === ruleset).cpu.ours;

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
export const ms = (time: number): string => `${digits.format(Number(time.toFixed(2)))} ms`;
export const kB = (bytes: number): string => `${digits.format(bytes / 1000)} kB`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

/** A profile's columns in a table of cases. */
export const shares = ({ ours, templates, sandbox, browser }: Profile): Record<string, string> => ({
  Ours: ms(ours),
  Templates: ms(templates),
  Sandbox: ms(sandbox),
  Browser: ms(browser),
});

function table(lines: Result["cases"]): string {
  const headings = Object.keys(lines[0] ?? {});
  const cells = [headings, headings.map(() => "-"), ...lines.map((line) => headings.map((name) => line[name] ?? ""))];
  return cells.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function details({ measure }: Row, { cases, met, profile }: Result): string[] {
  if (!cases.length) return [];
  const hottest = profile?.hottest.map(({ owner, place, time }) => ({ Whose: owner, Where: place, CPU: ms(time) }));
  return [`### ${measure}`, table(cases), ...(hottest && !met ? ["Missed. The worst case:", table(hottest)] : [])];
}

export async function markdown(results: Map<Row, Result>, chromium: string): Promise<string> {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
  const summary = [...results].map(([{ measure, target }, { figure, met }]) => ({
    Measure: measure,
    Figure: figure,
    Target: target,
    Met: met ? "yes" : "**no**",
  }));
  const parts = [
    `Headless Chromium ${chromium} on ${machine}, with a load average of ${loadavg()[1]?.toFixed(1)}.`,
    table(summary),
    ...[...results].flatMap(([row, result]) => details(row, result)),
  ];
  return format(parts.join("\n\n"), { ...(await resolveConfig(inRoot(PAGE))), parser: "markdown" });
}

const PAGE = "docs/performance.md";

/** Replaces the page's "Figures" section. */
export function writeFigures(figures: string): void {
  write(
    PAGE,
    readText(PAGE).replace(/(?<=^## Figures\n\n)[^]*?(?=^## )/m, () => `${figures}\n`),
  );
}
