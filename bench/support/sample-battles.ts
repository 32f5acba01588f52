// sample-battles FOLDER ERROR: samples every party against every encounter, on one thread.
import { sumOf } from '../../src/core/arithmetic'
import { hashText } from '../../src/core/combat/content-key'
import { solutionOf } from '../../src/core/boards/battles/measures'
import { solveBattle } from '../../src/core/combat/play/solve'
import { compileBattle } from '../../src/core/combat/rules/compile/compile'
import { setUpBattle } from '../../src/core/combat/setup/set-up'
import type { Estimate } from '../../src/core/measures'
import { resolveProject } from '../../src/core/project/resolve'
import { tuneForSolving } from '../../src/runtime/thread-transport'
import { loadData } from '../../src/storage/load'

export interface SampledBoard {
  /** Of processor time, on all threads, from the first set-up on. */
  readonly seconds: number
  readonly battles: number
  /** `digest` stands for every figure of the cell. */
  readonly cells: readonly { row: string; column: string; win: Estimate; digest: string }[]
}

const { project } = resolveProject((await loadData(process.argv[2])).document)
const options = { method: 'sampled', error: Number(process.argv[3]), seed: 0 } as const
const [{ parties, encounters }] = project.tiers
// As the command line does for its solvers.
tuneForSolving()
const start = process.cpuUsage()
const played = parties.flatMap(({ id: row }) =>
  encounters.map(({ id: column }) => {
    const setup = setUpBattle(project, { ours: `parties.${row}`, theirs: `encounters.${column}` })
    const result = solveBattle(compileBattle(setup), options)
    return { row, column, win: solutionOf(setup, result).measures.win, result }
  }),
)
const { user, system } = process.cpuUsage(start)
const battles = sumOf(played.map(({ result }) => result.samples))
const cells = played.map(({ result, ...cell }) => ({ ...cell, digest: hashText(JSON.stringify(result)) }))
console.log(JSON.stringify({ seconds: (user + system) / 1e6, battles, cells } satisfies SampledBoard))
