import { execFileSync, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { scratchFolder } from '../../tests/support/files'
import { sharedPath } from '../../tests/support/shared'
import { median } from './figures'

const MAX_OUTPUT = 1 << 30

export interface Timed<Output> {
  /** The median, from start to exit. */
  readonly seconds: number
  /** The highest of any run. */
  readonly megabytes: number
  readonly output: Output
}

/** Times a Node program that prints JSON. Each run is a new process with an empty cache. */
export function timeProgram<Output>(
  args: readonly string[],
  runs: number,
  beforeEach?: () => void,
): Timed<Output> {
  const all = Array.from({ length: runs }, () => {
    beforeEach?.()
    const run = runMeasured(args)
    return { ...run, output: JSON.parse(run.output) as Output }
  })
  return {
    seconds: median(all.map(({ seconds }) => seconds)),
    megabytes: Math.max(...all.map(({ megabytes }) => megabytes)),
    output: all[0].output,
  }
}

/** One run of a Node program, which must exit with the `expected` status. */
export function runMeasured(args: readonly string[], expected: number = 0): Timed<string> {
  const env = { ...process.env, COUNTERWEIGHT_CACHE_DIR: scratchFolder() }
  const preload = fileURLToPath(new URL('report-usage.cjs', import.meta.url))
  const start = performance.now()
  const { status, output } = spawnSync(process.execPath, ['--require', preload, ...args], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: MAX_OUTPUT,
  })
  const seconds = (performance.now() - start) / 1000
  const [, stdout, stderr, usage] = output
  if (status !== expected) throw new Error(`${args.join(' ')} exited with ${status}:\n${stderr}`)
  const { maxRSS } = JSON.parse(usage!) as NodeJS.ResourceUsage
  return { seconds, megabytes: (maxRSS * 1024) / 1e6, output: stdout! }
}

/** What one of the reference benchmark's scripts prints. */
export function referenceScript<Output>(name: string, args: readonly string[]): Output {
  const command = ['-B', sharedPath('bench', name), ...args]
  return JSON.parse(execFileSync('python3', command, { encoding: 'utf8', maxBuffer: MAX_OUTPUT })) as Output
}
