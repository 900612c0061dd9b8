interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}

const dice3d = (): Dice3D | undefined => (game as { dice3d?: Dice3D }).dice3d;

export async function diceLanded(messageId: string): Promise<void> {
  await dice3d()?.waitFor3DAnimationByMessageID(messageId);
}

/** Shows everyone a roll that no message carries. */
export async function throwDice(roll: Roll): Promise<void> {
  await dice3d()?.showForRoll(roll, game.user, true);
}
