import { join } from 'node:path'
import { build } from 'vite'
import { scratchFolder, scratchProject } from '../../tests/support/files'
import cliConfig from '../../vite.cli.config'
import type { Row } from '../support/bench'
import { atLeast, figure } from '../support/figures'
import { benchmarkTier } from '../support/games'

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
    const args = [await buildProgram(), scratchProject(benchmarkTier('perks'))]
    const { ours: sampled, baseline } = bench.besideBaseline<number>('perks', args)
    const [ours, theirs] = [sampled.output / sampled.seconds, baseline.duels / baseline.seconds]
    return [
      figure('duels', ours, 'a second'),
      figure('the baseline’s duels', theirs, 'a second'),
      atLeast('faster than the baseline', ours / theirs, 100, '×'),
    ]
  },
} satisfies Row
