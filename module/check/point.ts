import type { Scratch } from "./scratch.ts";

/** What a point found, by name. It passes if all of them hold. */
export type Findings = Record<string, boolean>;

/** Why a point cannot be run here. Each has its words under `check.lacks` in `lang/`. */
export type Lack = "secondUser" | "clock" | "person" | "v13" | "v14" | "scene" | "activeScene" | "diceSoNice" | "time";

/** One thing that the system assumes of Foundry, and that no public source confirms. */
export type Point =
  { run(scratch: Scratch): Promise<Findings>; lacks?(): Lack | false } | { lacks(): Lack; run?: never };

export const needs = (lack: Lack): Point => ({ lacks: () => lack });

export const needsScene = (): Lack | false => !game.scenes.active && "activeScene";

export const onlyOn = (generation: 13 | 14): Lack | false =>
  game.release.generation >= 14 !== (generation === 14) && `v${generation}`;
