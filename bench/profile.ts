import type { CDPSession, Page } from "playwright-core";
import { write } from "../scripts/files.ts";
import { firstOf } from "./lab.ts";

type Owner = "ours" | "templates" | "sandbox" | "browser";

/** Milliseconds of the page's CPU time, by whose code spent them. */
export interface Profile extends Record<Owner, number> {
  /** Ours, and all that our code calls: a search through the documents runs mostly in the sandbox's getters. */
  caused: number;
  hottest: { owner: Owner; place: string; time: number }[];
}

interface Blame {
  owner: Owner;
  place: string;
}

interface Moment {
  microseconds: number;
  cpu: number;
}

/** A function in the profiler's tree of calls. */
interface Call {
  id: number;
  callFrame: { url: string; functionName: string };
  children?: number[];
}

interface Recording {
  nodes: Call[];
  samples?: number[];
  timeDeltas?: number[];
  startTime: number;
}

const SAMPLE_MICROSECONDS = 200;
const HOTTEST = 8;

/** A built-in function has no script, so its time is its caller's. */
function blame({ url, functionName }: Call["callFrame"], caller: Blame): Blame {
  const script = /\/systems\/psykana\/(?:chunks\/)?(.+?)(?:-[\w-]{8})?\.mjs$/.exec(url)?.[1];
  if (script) return { owner: "ours", place: `${script} chunk` };
  if (caller.owner === "templates" || (url && functionName === "renderTemplate"))
    return { owner: "templates", place: "Handlebars" };
  if (url) return caller.owner === "sandbox" ? caller : { owner: "sandbox", place: functionName || "client.js" };
  if (functionName === "(program)") return { owner: "browser", place: "layout, painting and input" };
  return functionName === "(garbage collector)" ? { owner: "browser", place: "garbage collection" } : caller;
}

/** Starting and stopping the profiler is work too, so only the samples between two moments count. */
function attribute(recording: Recording, from: Moment, to: Moment, repeats: number): Profile {
  const { nodes, samples = [], timeDeltas = [], startTime } = recording;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const blamed = new Map<number, Blame>();
  const underOurs = new Set<number>();
  const visit = (call: Call | undefined, caller: Blame, called = false): void => {
    if (!call) return;
    const { id, callFrame, children = [] } = call;
    if (callFrame.functionName !== "(idle)") blamed.set(id, blame(callFrame, caller));
    if (called || blamed.get(id)?.owner === "ours") underOurs.add(id);
    for (const child of children) visit(byId.get(child), blamed.get(id) ?? caller, underOurs.has(id));
  };
  visit(nodes[0], { owner: "browser", place: "the benchmark's own script" });

  const hits = new Map<string, Blame & { count: number }>();
  let [now, total, caused] = [startTime, 0, 0];
  for (const [index, id] of samples.entries()) {
    now += timeDeltas[index] ?? 0;
    const found = blamed.get(id);
    if (!found || now < from.microseconds || now > to.microseconds) continue;
    const key = `${found.owner} ${found.place}`;
    hits.set(key, { ...found, count: (hits.get(key)?.count ?? 0) + 1 });
    total++;
    if (underOurs.has(id)) caused++;
  }

  const cpu = (to.cpu - from.cpu) / repeats;
  const places = [...hits.values()].map(({ count, ...found }) => ({ ...found, time: (cpu * count) / total }));
  const split = { ours: 0, templates: 0, sandbox: 0, browser: 0 };
  for (const { owner, time } of places) split[owner] += time;
  return {
    ...split,
    caused: (cpu * caused) / total,
    hottest: places.sort((a, b) => b.time - a.time).slice(0, HOTTEST),
  };
}

async function momentOf(devtools: CDPSession): Promise<Moment> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const seconds = (metric: string): number => firstOf(metrics, ({ name }) => name === metric).value;
  return { microseconds: seconds("Timestamp") * 1e6, cpu: seconds("ThreadTime") * 1000 };
}

async function attach(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return devtools;
}

/** The milliseconds of CPU time that the page spends during a job. */
export async function cpuTime(page: Page, job: () => Promise<unknown>): Promise<number> {
  const devtools = await attach(page);
  const from = await momentOf(devtools);
  await job();
  const to = await momentOf(devtools);
  await devtools.detach();
  return to.cpu - from.cpu;
}

/**
 * Profiles a job that does one thing `repeats` times, and gives the cost of one. The samples only share out the
 * thread's CPU time, which a busy machine disturbs far less than the clock. DevTools opens build/profiles/<name>.
 */
export async function profile(page: Page, name: string, job: () => Promise<unknown>, repeats = 1): Promise<Profile> {
  const devtools = await attach(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await devtools.send("Profiler.start");
  const from = await momentOf(devtools);
  await job();
  const to = await momentOf(devtools);
  const { profile: samples } = await devtools.send("Profiler.stop");
  await devtools.detach();
  write(`build/profiles/${name}.cpuprofile`, JSON.stringify(samples));
  return attribute(samples, from, to, repeats);
}
