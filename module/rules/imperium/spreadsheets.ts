import type { Speller, Spreadsheet } from "../core/spreadsheet.ts";

/** A power here has a way of delivery and no range of its own, so a length stays as words. */
const range: Speller = (cell, wording) => {
  const { formula, touch, self, more } = wording.reach(cell);
  const far = formula !== undefined || wording.is("unlimited", cell);
  const delivery = touch ? "byTouch" : self ? "onCaster" : far && "atRange";
  return {
    values: delivery ? { delivery } : {},
    words: far || more ? cell : "",
    agrees: (shipped) => far && shipped.delivery === "asBolt",
  };
};

export const spreadsheets: Spreadsheet[] = [{ kind: "powers", type: "imperiumPower", spellers: { range } }];
