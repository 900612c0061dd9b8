interface Dice3D {
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    whisper: null,
    blind: boolean,
    messageId: null,
    speaker: object,
  ): Promise<boolean>;
}

const dice3d = (): Dice3D | undefined => (game as { dice3d?: Dice3D }).dice3d;

/** Dice So Nice may never answer for dice that have already landed or were not shown, and every later card would wait. */
const PATIENCE_MS = 6000;

/** A browser animates nothing in a hidden tab, and the rest of the table may be waiting for this client. */
async function watch(dice: Promise<boolean> | undefined): Promise<void> {
  if (!dice || document.hidden) return;
  const { promise: givenUp, resolve } = Promise.withResolvers();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  signal.addEventListener("abort", resolve);
  document.addEventListener("visibilitychange", resolve, { signal });
  await Promise.race([dice, givenUp]);
}

export const diceLanded = (messageId: string): Promise<void> =>
  watch(dice3d()?.waitFor3DAnimationByMessageID(messageId));

/** Shows everyone a roll that no message carries. The speaker lets the module hide it, if the GM hides NPCs' rolls. */
export const throwDice = (roll: Roll, speaker: object): Promise<void> =>
  watch(dice3d()?.showForRoll(roll, game.user, true, null, false, null, speaker));
