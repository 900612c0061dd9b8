/** Faults in the project's content, as opposed to a bug in a script: they are printed without a stack. */
export class Problems extends Error {
  constructor(problems: string[]) {
    super(problems.join("\n"));
  }
}

export function reject(problem: string): never {
  throw new Problems([problem]);
}

export async function runScript(main: () => unknown): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Problems ? error.message : error);
    process.exitCode = 1;
  }
}
