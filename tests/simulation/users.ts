export const GM = "Gamemaster";
export const PLAYERS = ["Player", "Player 2"];
export const USERS = [GM, ...PLAYERS];
