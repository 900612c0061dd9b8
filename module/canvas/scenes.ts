/** A client that has the canvas turned off never draws a scene. */
const DRAWING_MS = 5000;

/**
 * Creates a scene that is ready for tokens. If no scene is active, Foundry activates the new one (its issue 12630) and
 * starts to draw it, so this waits for the drawing.
 */
export async function createScene(data: object): Promise<Scene.Stored | undefined> {
  const scene = await Scene.create(data as never);
  if (!scene?.active || (canvas.ready && canvas.scene === scene)) return scene;
  const { promise: drawn, resolve } = Promise.withResolvers();
  const [hook, timer] = [Hooks.on("canvasReady", resolve), setTimeout(resolve, DRAWING_MS)];
  await drawn;
  Hooks.off("canvasReady", hook);
  clearTimeout(timer);
  return scene;
}
