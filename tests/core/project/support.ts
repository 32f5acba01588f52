import { describeProblem } from '../../../src/core/problem'
import { resolveProject } from '../../../src/core/project/resolve'

export const weapon = (fields = {}) => ({ id: 'knife', damage: '6-11', ...fields })
export const enemy = (fields = {}) => ({ id: 'wolf', health: 55, damage: '7-12', ...fields })
export const piece = (fields = {}) => ({ id: 'vest', slot: 'chest', ...fields })

/** A sound project, with the given top-level keys laid over it. */
export const game = (parts = {}) => ({ format: 1, weapons: [weapon()], enemies: [enemy()], ...parts })

export const withEffects = (...effects) => ({ perks: [{ id: 'odd', text: 'Has 15%.', effects }] })

export const errorsOf = (doc) => resolveProject(doc).problems.filter(({ severity }) => severity === 'error')

/** The tiers of a project that must have no error. */
export function tiersOf(parts) {
  const errors = errorsOf(game(parts))
  if (errors.length > 0) throw new Error(errors.map(describeProblem).join('\n'))
  return resolveProject(game(parts)).project.tiers
}

/** A project that uses every list and nearly every field. */
export const FULL_GAME = {
  format: 1,
  name: 'Full',
  rules: {
    preset: 'd20',
    slots: ['body', 'head'],
    constants: { base: 4, scaled: 'base * growth(level)' },
    rolls: { r: 'd20' },
    values: { edge: 'attacker.tags.sharp * attacker.speed' },
    counters: { poison: { start: 0, max: 'self.speed + 1', absorbs: false } },
    effects: [{ on: 'turn', change: 'health', by: '-self.poison' }],
    stats: ['luck'],
    tempo: '1 + self.luck',
    initiative: 'self.speed',
    maxTurns: '10 * level',
  },
  verdicts: { tolerance: '4%' },
  tiers: [{ tier: 1 }, { tier: 2, level: 3, accuracy: 'level' }],
  progression: { masteryXp: [0, 100, 400], specialisationXp: [100, 300], share: 0.25 },
  weaponClasses: [
    { id: 'blades', mastery: [{ level: 2, accuracy: 1 }], perks: [{ level: 1, perk: 'keen' }] },
  ],
  armorClasses: [{ id: 'plate', mastery: [{ level: 1, armor: 1 }] }],
  weapons: [
    weapon({
      class: 'blades',
      tags: ['sharp'],
      stats: { speed: 2 },
      damage: { min: 'scaled', max: 'growth(level) * 9' },
    }),
    {
      id: 'gun',
      tier: 'all',
      caliber: 'small',
      clip: 2,
      perks: ['keen'],
      moves: [{ id: 'aim', when: 0.5, shots: 0 }],
    },
  ],
  ammo: [{ id: 'slug', caliber: 'small', damage: '2d6+1' }],
  armor: [piece({ slot: 'body', class: 'plate', tier: 2, rating: 2, resist: { fire: 0.5 } })],
  enemies: [enemy({ tier: 'all', health: '10 * level', hexes: { bog: 2, hill: 1 } })],
  terrains: [{ id: 'bog', cover: 1, damageBonus: { blades: 0.1, guns: -0.1 } }, { id: 'hill' }],
  perks: [
    {
      id: 'keen',
      text: 'Hits bleed 15% of the time.',
      effects: [{ on: 'hit', chance: '$1', apply: 'bleed' }],
    },
  ],
  curves: [
    {
      id: 'growth',
      points: [
        [1, 1],
        [2, 'base'],
        [9, 5],
      ],
      shape: 'smooth',
    },
  ],
  goals: [
    { id: 'knife', min: 0.5, weapons: ['knife'], weaponClasses: ['blades'], enemies: ['wolf'], tiers: [2] },
  ],
}
