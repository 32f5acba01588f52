import { spawnSync } from 'node:child_process'

export const isRoot = process.getuid?.() === 0

/** Runs a program with its output on the terminal, and says whether it succeeded. */
export function succeeds(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  return spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0
}

/** What a program prints, or null if it is not installed. */
export function outputOf(program: string, args: string[]): string | null {
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 64 << 20 })
  return result.error ? null : result.stdout
}

/** Runs a script's body, reporting a failure as its message alone. */
export async function runScript(body: () => Promise<void> | void): Promise<void> {
  try {
    await body()
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    process.exitCode = 1
  }
}
