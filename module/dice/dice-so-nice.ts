interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}

const dice3d = (): Dice3D | undefined => (game as { dice3d?: Dice3D }).dice3d;

/** Dice So Nice may never answer for dice that have already landed or were not shown, and every later card would wait. */
const PATIENCE_MS = 6000;

async function watch(dice: Promise<boolean> | undefined): Promise<void> {
  if (dice) await Promise.race([dice, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export const diceLanded = (messageId: string): Promise<void> =>
  watch(dice3d()?.waitFor3DAnimationByMessageID(messageId));

/** Shows everyone a roll that no message carries. */
export const throwDice = (roll: Roll): Promise<void> => watch(dice3d()?.showForRoll(roll, game.user, true));
