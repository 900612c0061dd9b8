import { delay } from "../engine/waiting.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Findings, Lack, Point } from "./point.ts";
import { POINTS } from "./points.ts";
import { SCRATCH_ACTOR } from "./register.ts";
import { removeScratch, Scratch } from "./scratch.ts";

export interface Result {
  point: string;
  verdict: "pass" | "fail" | "notRun";
  lacks?: Lack;
  /** The findings that did not hold, or what was thrown. */
  faults: string[];
}

export interface CheckOptions {
  /** The names of the points to run. Default: all. */
  only?: string[];
  /** How long to wait for each thing that Foundry should do, in milliseconds. */
  patience?: number;
  onResult?: (result: Result, total: number) => unknown;
}

/** No point begins after this, and none may take longer than the next, which leaves time to clear up within a minute. */
const LAST_START_MS = 45_000;
const POINT_MS = 10_000;

const describe = (error: unknown): string => (error instanceof Error ? (error.stack ?? error.message) : String(error));

/** Notes errors and the system's use of anything deprecated, which reach only the console. */
function watchConsole(scratch: Scratch, faults: string[]): void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("error", ({ error }) => void (error && faults.push(describe(error))), { signal });
  addEventListener("unhandledrejection", ({ reason }) => faults.push(describe(reason)), { signal });
  // Foundry catches what a hook or a drawing throws, and reports it here.
  scratch.on("error", (_location: string, error: unknown) => faults.push(describe(error)));
  const { warn } = console;
  console.warn = (...args: unknown[]): void => {
    const text = args.map(describe).join(" ");
    if (text.includes("Deprecated since") && text.includes("systems/psykana")) faults.push(text);
    warn(...args);
  };
  scratch.afterwards(() => {
    watching.abort();
    console.warn = warn;
  });
}

async function faultsOf(run: NonNullable<Point["run"]>, scratch: Scratch): Promise<string[]> {
  const faults: string[] = [];
  watchConsole(scratch, faults);
  try {
    const findings: Findings = await Promise.race([run(scratch), delay(POINT_MS).then(() => ({ finished: false }))]);
    faults.push(...Object.keys(findings).filter((name) => !findings[name]));
  } catch (error) {
    faults.push(describe(error));
  }
  await scratch.endPoint().catch((error: unknown) => faults.push(describe(error)));
  return faults;
}

async function resultOf(point: string, scratch: Scratch, late: boolean): Promise<Result> {
  const found = POINTS[point] ?? refuse("invalid.choice", { value: point });
  const lacks = found.lacks?.() || (late && "time");
  if (lacks || !found.run) return { point, verdict: "notRun", faults: [], ...(lacks && { lacks }) };
  const faults = await faultsOf(found.run.bind(found), scratch);
  return { point, verdict: faults.length ? "fail" : "pass", faults };
}

/** Tries the points on scratch documents, and removes those whatever happens. */
export async function runCheck({ only = Object.keys(POINTS), patience = 2000, onResult }: CheckOptions = {}): Promise<
  Result[]
> {
  if (!game.user.isActiveGM) refuse("check.activeGmOnly");
  if (game.actors.has(SCRATCH_ACTOR)) refuse("check.underWay");
  const [scratch, start] = [new Scratch(patience), performance.now()];
  const results: Result[] = [];
  try {
    await scratch.create();
    for (const point of only) {
      const result = await resultOf(point, scratch, performance.now() - start > LAST_START_MS);
      results.push(result);
      onResult?.(result, only.length);
    }
  } finally {
    await removeScratch();
  }
  return results;
}
