/** The dice behind one of a rule's requests. The build keeps the class's name, by which Foundry rebuilds it. */
export class PsykanaRoll extends Roll {
  /** Never prompts for physical dice, because one card can roll hundreds of times. */
  static async pool(count: number, sides: number): Promise<PsykanaRoll> {
    const roll = new this(`${count}d${sides}`);
    await roll.evaluate({ allowInteractive: false });
    return roll;
  }

  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}
