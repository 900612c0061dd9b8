/** The radius, in its scene's units, that effects make a token light for this user. Nothing of it is stored. */
export const glows = new WeakMap<TokenDocument, number>();

export class PsykanaToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const radius = glows.get(this);
    if (!radius) return;
    const { light } = this;
    Object.assign(light, { dim: Math.max(light.dim, radius), bright: Math.max(light.bright, radius / 2) });
  }
}
