const TOLERANCE = 1e-9;

function matches(expected, actual) {
  if (typeof expected === "number") return typeof actual === "number" && Math.abs(expected - actual) <= TOLERANCE;
  if (expected === null || typeof expected !== "object") return expected === actual;
  if (actual === null || typeof actual !== "object" || Array.isArray(expected) !== Array.isArray(actual)) return false;
  if (Array.isArray(expected) && expected.length !== actual.length) return false;
  return Object.entries(expected).every(([key, value]) => matches(value, actual[key]));
}

/** One line that says how a case failed, or nothing if it passed. */
export function mismatch({ name, expect }, { actual, error }) {
  if (error) return `${name}: ${error}`;
  if (actual.refused && !expect.refused) return `${name}: it was refused`;
  const wrong = Object.entries(expect)
    .filter(([key, value]) => !matches(value, actual[key]))
    .map(([key, value]) => `${key} is ${JSON.stringify(actual[key])}, expected ${JSON.stringify(value)}`);
  return wrong.length ? `${name}: ${wrong.join("; ")}` : undefined;
}
