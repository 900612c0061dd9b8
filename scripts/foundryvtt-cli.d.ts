declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sourceFolder: string, packFolder: string): Promise<void>;
}
