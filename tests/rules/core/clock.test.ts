import { describe, expect, it } from "vitest";
import { after, nextTurn, reached, timesDue } from "../../../module/rules/core/clock.ts";

const order = ["a", "b", "c"];
const at = (round, turn) => ({ now: (round - 1) * 5, combats: [{ id: "fight", round, turn, order }] });
const peace = (now) => ({ now, combats: [] });

describe("the clock", () => {
  it("makes one round last through the next turn of someone who has acted", () => {
    const ends = after(at(1, 1), 5, "b");
    const turns = [at(1, 2), at(2, 0), at(2, 1), at(2, 2)];
    expect(turns.map((clock) => reached(ends, clock))).toEqual([false, false, false, true]);
  });

  it("finds a next turn in this round for someone yet to act", () => {
    expect(reached(nextTurn(at(1, 0), "c", "start"), at(1, 2))).toBe(true);
    expect(reached(nextTurn(at(1, 2), "c", "start"), at(2, 1))).toBe(false);
  });

  it("follows world time once the combat is over", () => {
    const start = nextTurn(at(1, 1), "b", "start");
    expect([4, 5].map((now) => reached(start, peace(now)))).toEqual([false, true]);
  });

  it("waits for the turn when a timer began between rounds", () => {
    const due = { time: 3, anchor: "b", edge: "start" };
    expect([at(2, 0), at(2, 1)].map((clock) => reached(due, clock))).toEqual([false, true]);
  });

  it("counts what a skip has brought due", () => {
    const next = { time: 50, anchor: "b", edge: "start" };
    expect([49, 50, 99, 100, 86_400].map((now) => timesDue(next, 50, peace(now)))).toEqual([0, 1, 1, 2, 1728]);
    expect(timesDue(next, 50, at(21, 0))).toBe(1);
  });
});
