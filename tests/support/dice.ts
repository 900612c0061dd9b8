/** Runs in a page. Sets the next faces for each die size, and starts a new record of the dice rolled. */
export function loadDice(faces) {
  const { prototype } = foundry.dice.terms.Die;
  if (!globalThis.loadedDice) {
    const fair = prototype.randomFace;
    prototype.randomFace = function () {
      const size = `d${this.faces}`;
      const face = globalThis.loadedDice.faces[size]?.shift() ?? fair.call(this);
      (globalThis.loadedDice.rolled[size] ??= []).push(face);
      return face;
    };
  }
  globalThis.loadedDice = { faces: structuredClone(faces), rolled: {} };
}
