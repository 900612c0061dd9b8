/* It runs in a page. */

export const scene = () => game.scenes.active;

/** The actors that have a token. */
export const standing = () => scene().tokens.contents.flatMap(({ actor }) => actor ?? []);
