import { join } from 'node:path'
import { build } from 'vite'
import { scratchFolder, scratchProject } from '../../tests/support/files'
import cliConfig from '../../vite.cli.config'
import type { Row } from '../support/bench'
import { atLeast, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'
import { timeProgram } from '../support/process'

/** Built as the command line is, so that it runs the same code. */
async function buildProgram(): Promise<string> {
  const outDir = scratchFolder()
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' }
  const rolldownOptions = { input: 'bench/support/sample-duels.ts', output }
  await build({
    ...cliConfig,
    configFile: false,
    build: { ...cliConfig.build, outDir, emptyOutDir: false, rolldownOptions },
  })
  return join(outDir, 'sample-duels.mjs')
}

export default {
  title: 'the sampler on one core, with perks, over the whole tier',
  async measure(bench) {
    const { runs } = bench.settings
    const args = [await buildProgram(), scratchProject(benchmarkTier('perks'))]
    const { seconds, output: duels } = timeProgram<number>(args, runs)
    const baseline = bench.baseline('perks')
    const [ours, theirs] = [duels / seconds, baseline.duels / baseline.seconds]
    return [
      figure('duels', ours, 'a second'),
      figure('the baseline’s duels', theirs, 'a second'),
      atLeast('faster than the baseline', ours / theirs, 100, '×'),
    ]
  },
} satisfies Row
