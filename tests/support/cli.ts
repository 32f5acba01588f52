import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, scratchFolder } from './files'

export const CLI = join(ROOT, 'dist', 'cli', 'counterweight.js')

export interface CliResult {
  status: number
  stdout: string
  stderr: string
}

/** Runs the built command line as a process, with an empty cache unless `env` names one. */
export function runCli(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  if (!existsSync(CLI)) throw new Error('The command line is not built: run `npm run build:cli`.')
  const env = {
    ...process.env,
    COUNTERWEIGHT_CACHE_DIR: scratchFolder(),
    COUNTERWEIGHT_USER_DATA: scratchFolder(),
    ...options.env,
  }
  return new Promise<CliResult>((resolve, reject) => {
    const settings = { cwd: options.cwd, env, maxBuffer: 1 << 30 }
    execFile(process.execPath, [CLI, ...args], settings, (error, stdout, stderr) => {
      if (error && typeof error.code !== 'number') reject(error)
      else resolve({ status: Number(error?.code ?? 0), stdout, stderr })
    })
  })
}

/** What a command prints with --json. It must exit with 0. */
export async function cliJson(...args: string[]) {
  const { status, stdout, stderr } = await runCli([...args, '--json'])
  if (status !== 0) throw new Error(`counterweight ${args.join(' ')} exited with ${status}:\n${stderr}`)
  return JSON.parse(stdout)
}
