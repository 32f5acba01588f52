// sample-duels FOLDER: sweeps a tier by sampling, on one thread, and counts the duels.
import { DEFAULT_SOLVE_OPTIONS } from '../../src/core/combat/options'
import { sampledDuelCount } from '../../src/core/combat/duel/sampler'
import { resolveProject } from '../../src/core/project/resolve'
import { sweepPair } from '../../src/core/boards/gear/sweep-armor'
import { pairsOf } from '../../src/core/boards/gear/plan'
import { loadData } from '../../src/storage/load'

const { project } = resolveProject((await loadData(process.argv[2])).document)
for (const pair of pairsOf(project.tiers[0]))
  sweepPair(project, pair, { ...DEFAULT_SOLVE_OPTIONS, method: 'sampled' })
console.log(sampledDuelCount())
