// The compiler reads support.d.ts in place of this file: the tests have no annotations, and `module/` outside `rules/`
// needs Foundry's own types.
export { listChanges } from "../module/data/records.ts";
export { statusEffectId } from "../module/statuses.ts";
export { default as build } from "../tests/support/build.ts";
export { loadDice } from "../tests/support/dice.ts";
export { demoWorld, launchChromium, ready, serveBuild, Session } from "../tests/support/session.ts";
