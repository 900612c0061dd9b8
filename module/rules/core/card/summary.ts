import { signed, type Text } from "../text.ts";
import { amountIn, patternOf, type Argument } from "./amounts.ts";
import type { Line, Section } from "./lines.ts";

/** Enough for any macro that counts a skip's draws, and a bound on a card's size. */
const FACTS_KEPT = 100;

function summed(total: Text | null, more: Text | null): Text | null {
  if (typeof total === "string" || typeof more === "string" || !total?.args) return total;
  const args = Object.entries(total.args).map(([name, value]): [string, Argument] => {
    const [first, second] = [amountIn(value), amountIn(more?.args?.[name])];
    if (first === undefined || second === undefined) return [name, value];
    return [name, typeof value === "number" ? first + second : signed(first + second)];
  });
  return { ...total, args: Object.fromEntries(args) };
}

function identityOf(line: Line): string {
  if (line.kind === "section") {
    const { actor, title, event, audience, secret } = line.heading;
    return JSON.stringify([actor, title, event, audience, secret]);
  }
  if (line.kind === "change") return JSON.stringify([line.actor, line.permanent, patternOf(line.text)]);
  if (line.kind === "fact") return JSON.stringify([line.kind, line.facts]);
  if (line.kind === "roll" || line.kind === "amount") return JSON.stringify([line.kind, line.label]);
  return JSON.stringify([line.kind, "text" in line ? patternOf(line.text) : line.key]);
}

/** Many events as a few lines: changes of one kind are added up, and of other lines the latest stands. */
export class Summary {
  readonly #lines = new Map<string, Line>();
  readonly #sections = new Map<string, Summary>();
  #facts = 0;

  add(lines: readonly Line[]): this {
    for (const line of lines) {
      // Zones are for the map, and would use up the facts that are kept.
      if (line.kind === "fact" && "zones" in line.facts) continue;
      if (line.kind === "roster" || (line.kind === "fact" && line.append && ++this.#facts > FACTS_KEPT)) continue;
      const identity = line.kind === "fact" && line.append ? String(this.#facts) : identityOf(line);
      const earlier = this.#lines.get(identity);
      if (line.kind === "section") this.#addSection(identity, line, earlier as Section | undefined);
      else if (line.kind === "change" && earlier?.kind === "change") {
        this.#lines.set(identity, { ...earlier, text: summed(earlier.text, line.text) });
      } else if (line.kind === "text" && line.tally && earlier?.kind === "text") {
        this.#lines.set(identity, { ...line, text: summed(earlier.text, line.text) ?? line.text });
      } else this.#lines.set(identity, line);
    }
    return this;
  }

  #addSection(identity: string, section: Section, earlier: Section | undefined): void {
    const { heading } = section;
    const times = (earlier ? (earlier.heading.times ?? 1) : 0) + (heading.times ?? 1);
    const counted = heading.event !== undefined && times > 1;
    this.#lines.set(identity, { ...(earlier ?? section), heading: { ...heading, ...(counted && { times }) } });
    this.#sections.set(identity, (this.#sections.get(identity) ?? new Summary()).add(section.lines));
  }

  get lines(): Line[] {
    return [...this.#lines].map(([identity, line]) =>
      line.kind === "section" ? { ...line, lines: this.#sections.get(identity)?.lines ?? [] } : line,
    );
  }
}
