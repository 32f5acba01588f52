// sample-duels FOLDER: sweeps a tier by sampling, on one thread, and counts the duels.
import { DEFAULT_SOLVE_OPTIONS } from '../../src/core/combat/options'
import { sampledDuelCount } from '../../src/core/combat/duel/sampler'
import { resolveProject } from '../../src/core/project/resolve'
import { sweepArmor } from '../../src/core/boards/gear/sweep-armor'
import { cellsOf } from '../../src/core/boards/cell'
import { GEAR } from '../../src/core/boards/gear/detail'
import { gridOf } from '../../src/core/boards/solving'
import { loadData } from '../../src/storage/load'

const { project } = resolveProject((await loadData(process.argv[2])).document)
for (const cell of cellsOf(gridOf(project, { board: GEAR, tier: project.tiers[0].tier })))
  sweepArmor(project, cell, { ...DEFAULT_SOLVE_OPTIONS, method: 'sampled' })
console.log(sampledDuelCount())
