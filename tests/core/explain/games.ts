import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { resolveProject } from '../../../src/core/project/resolve'
import { piecesBySlot } from '../../../src/core/combat/fighters/outfit'
import { examplePath, readJson } from '../../support/files'

export const options = DEFAULT_SOLVE_OPTIONS
export const solving = { options, checkpoint: async () => {} }
export const sum = (values) => values.reduce((total, value) => total + value, 0)

export function projectOf(document) {
  const { project, problems } = resolveProject(document)
  const errors = problems.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new Error(JSON.stringify(errors))
  return project
}

/** From each example, matchups spread over its tiers, weapons, enemies and armor. */
export function exampleMatchups(count) {
  return ['ashfall', 'hollow-crown', 'iron-banner', 'sunken-barrow'].map((name) => {
    const project = projectOf(readJson(examplePath(name), 'balance.json'))
    const all = project.tiers.flatMap((tier) =>
      tier.enemies.flatMap((enemy) =>
        tier.weapons.map((weapon) => ({
          tier,
          pair: { tier: tier.tier, weapon: weapon.id, enemy: enemy.id },
        })),
      ),
    )
    const matchups = Array.from({ length: count }, (_, i) => {
      const { tier, pair } = all[(Math.floor((i * all.length) / count) + i) % all.length]
      return {
        ...pair,
        armor: piecesBySlot(project.rules, tier).map((pieces) => pieces[i % pieces.length].id),
      }
    })
    return { name, project, matchups }
  })
}
