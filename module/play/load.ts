/** Everything that plays a card. Start-up does not wait for it. */
export const play = (): Promise<typeof import("./index.ts")> => import("./index.ts");
