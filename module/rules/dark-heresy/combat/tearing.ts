import { dice, type DiceRequest, type Pool, type Rule } from "../../core/rule.ts";

/** Tearing rolls one extra die and drops the lowest. A pool's marks are the dice that show their highest face. */

type Dice = Pick<DiceRequest, "count" | "sides">;

interface Hand extends Omit<Pool, "faces"> {
  /** The lowest die so far, which is not in the total. It is 0 before the first. */
  dropped: number;
}

const EMPTY: Hand = { total: 0, marked: 0, dropped: 0 };

function withDie({ total, marked, dropped }: Hand, face: number, sides: number): Hand {
  if (!dropped) return { total, marked, dropped: face };
  const kept = Math.max(face, dropped);
  return { total: total + kept, marked: marked + Number(kept === sides), dropped: Math.min(face, dropped) };
}

export function* tear({ count, sides }: Dice): Rule<Pool> {
  const faces: number[] = [];
  while (faces.length <= count) faces.push((yield* dice(1, sides)).total);
  const { total, marked } = faces.reduce((hand, face) => withDie(hand, face, sides), EMPTY);
  return { total, marked, faces };
}

function merged<T>(weighted: [T, number][]): [T, number][] {
  const chances = new Map<string, [T, number]>();
  for (const [value, chance] of weighted) {
    const key = JSON.stringify(value);
    chances.set(key, [value, chance + (chances.get(key)?.[1] ?? 0)]);
  }
  return [...chances.values()];
}

/** Every pool that `tear` can give, with its chance. Like hands are merged after each die, or 5d10 would take seconds. */
export function tornPools({ count, sides }: Dice): [Pool, number][] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  let hands: [Hand, number][] = [[EMPTY, 1]];
  for (let die = 0; die <= count; die++) {
    hands = merged(
      hands.flatMap(([hand, chance]) =>
        faces.map((face): [Hand, number] => [withDie(hand, face, sides), chance / sides]),
      ),
    );
  }
  return merged(hands.map(([{ total, marked }, chance]): [Pool, number] => [{ total, marked, faces: [] }, chance]));
}
