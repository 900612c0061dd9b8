import { SYSTEM_ID } from "../constants.ts";
import { PsykanaActor } from "./actor.ts";

export class PsykanaEffect extends ActiveEffect {
  /** The icon of a status that only a secret brings is not drawn for those outside the secret. */
  override get isSuppressed(): boolean {
    const [status, { parent }] = [this.getFlag(SYSTEM_ID, "status"), this];
    // Foundry leaves a token undrawn only while this icon is in force.
    const conceals = status === CONFIG.specialStatusEffects.INVISIBLE;
    if (status === undefined || conceals || !(parent instanceof PsykanaActor) || parent.isOwner)
      return super.isSuppressed;
    return !parent.knownEffects.some(({ statuses }) => statuses.includes(status));
  }
}
