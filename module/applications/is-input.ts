/** On v14 a window can be detached, and its elements then fail `instanceof`. */
export const isInput = (target: EventTarget | null): target is HTMLInputElement =>
  (target as Element | null)?.localName === "input";
