export const GM = "Gamemaster";
export const PLAYERS = ["Player", "Player 2"];
export const USERS = [GM, ...PLAYERS];
/** The name of the ActiveEffects that users add as a module would. */
export const OUTSIDE = "From a module";
