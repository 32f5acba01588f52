// sample-duels FOLDER EVERY: samples the matchups that the baseline plays, on one thread, and counts the duels.
import { DEFAULT_SOLVE_OPTIONS } from '../../src/core/combat/options'
import { sampledDuelCount } from '../../src/core/combat/sampler'
import { resolveProject } from '../../src/core/project/resolve'
import { sweepPair } from '../../src/core/sweep/pair'
import { loadData } from '../../src/storage/load'

const [folder, every] = process.argv.slice(2)
const { project } = resolveProject((await loadData(folder)).document)
const [{ tier, weapons, enemies }] = project.tiers
const pairs = weapons.flatMap((weapon) =>
  enemies.map((enemy) => ({ tier, weapon: weapon.id, enemy: enemy.id })),
)
for (const pair of pairs.filter((_, index) => index % Number(every) === 0)) {
  sweepPair(project, pair, { ...DEFAULT_SOLVE_OPTIONS, method: 'sampled' })
}
console.log(sampledDuelCount())
