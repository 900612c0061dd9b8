import { expect, test } from "vitest";
import { enqueue, together } from "../../module/engine/queue.ts";

test("a job whose write fails holds the queue until its other writes have come back", async () => {
  const order = [];
  const slow = () => new Promise((resolve) => setTimeout(() => resolve(order.push("slow write"))));
  const failing = enqueue(() => together([Promise.reject(new Error("Refused")), slow()]));
  await enqueue(async () => order.push("next job"));
  await expect(failing).rejects.toThrow("Refused");
  expect(order).toEqual(["slow write", "next job"]);
});
