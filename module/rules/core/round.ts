/** Apart from the clock, because start-up needs it and nothing else of that. */
export const ROUND_SECONDS = 5;
