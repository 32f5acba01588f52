// npm run bench [-- ROW...]: measures the speed targets and says which are met.
import { readdirSync } from 'node:fs'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { Argument, program } from 'commander'
import { runScript } from '../scripts/setup/shell'
import { wholeNumber } from '../src/cli/options'
import { table } from '../src/cli/output/table'
import setUpScratchRoot from '../tests/support/scratch-root'
import { NEEDS_SHARED, withoutShared } from '../tests/support/shared'
import { Bench, type Row, type Settings } from './support/bench'
import type { Figure } from './support/figures'

const ROWS = readdirSync(new URL('rows', import.meta.url)).map((file) => file.replace(/\.ts$/, ''))

program
  .name('npm run bench --')
  .addArgument(new Argument('[rows...]', 'the rows to measure (default: all)').choices(ROWS))
  .option('--runs <n>', 'runs behind each median', wholeNumber(1), 3)
  .option('--every <n>', 'the baseline plays each nth matchup and scales up', stride, 47)
  .action((rows: string[], settings: Settings) =>
    runScript(() => measure(rows.length > 0 ? rows : ROWS, settings)),
  )
await program.parseAsync()

/** The tier has 24 enemies, so a stride that shares a factor with 24 would meet only some of them. */
function stride(text: string): number {
  const every = wholeNumber(1)(text)
  if (every % 2 === 0 || every % 3 === 0) program.error('--every must share no factor with 24.')
  return every
}

async function measure(names: readonly string[], settings: Settings): Promise<void> {
  if (withoutShared) throw new Error(`The benchmark ${NEEDS_SHARED}, and python3 to run its baseline.`)
  process.once('exit', setUpScratchRoot())
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`,
  )
  console.log(
    `Whole processes with empty caches, medians of ${settings.runs}. The baseline plays 1 matchup in ${settings.every}, before each run.`,
  )

  const bench = new Bench(settings)
  const figures: Figure[] = []
  for (const name of names) {
    const row = ((await import(`./rows/${name}.ts`)) as { default: Row }).default
    console.log(`\n${name}: ${row.title}`)
    const measured = await row.measure(bench)
    for (const line of figureLines(measured)) console.log(`  ${line}`)
    figures.push(...measured)
  }

  const targets = figures.flatMap(({ target }) => target ?? [])
  const missed = targets.filter(({ met }) => !met).length
  console.log(`\n${targets.length - missed} targets met, ${missed} missed.`)
  if (missed > 0) process.exitCode = 1
}

function figureLines(figures: readonly Figure[]): string[] {
  return table(figures, [
    { title: 'Figure', cell: ({ label }) => label },
    { title: 'Measured', cell: ({ measured }) => measured, align: 'right' },
    { title: 'Target', cell: ({ target }) => target?.text ?? '' },
    { title: '', cell: ({ target }) => (target ? (target.met ? 'met' : 'MISSED') : '') },
  ])
}
