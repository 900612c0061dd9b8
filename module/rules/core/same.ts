/** Whether two values would be stored alike. */
export const same = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);
