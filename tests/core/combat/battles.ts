import fc from 'fast-check'
import { battleReport } from '../../../src/core/combat/play/report'
import { solveBattle } from '../../../src/core/combat/play/solve'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { solveBy } from './games'

export function fight(project, request, options = solveBy('exact')) {
  const setup = setUpBattle(project, request)
  return battleReport(setup, solveBattle(compileBattle(setup), options))
}

const SKILLS = [
  { id: 'jab', power: 'attacker.might' },
  { id: 'sweep', targets: 'foes', damage: '1-2', rollOnce: true, cost: { mana: 1 } },
  { id: 'flurry', shots: 2, damage: 1, scatter: true, aim: 'random', cooldown: 2 },
  { id: 'lull', shots: 0, tags: ['magic'], effects: [{ on: 'use', chance: 0.5, apply: 'sleep' }] },
  { id: 'sting', damage: 1, effects: [{ on: 'hit', apply: 'poison', amount: 1 }] },
  { id: 'cut', damage: 1, effects: [{ on: 'hit', apply: 'bleed', turns: '1-2' }] },
  { id: 'hex', shots: 0, cooldown: 3, effects: [{ on: 'use', apply: 'addled' }] },
  { id: 'cry', targets: 'allies', when: 'not self.status.rage', effects: [{ on: 'use', apply: 'rage' }] },
  {
    id: 'tonic',
    targets: 'ally',
    only: 'target.health < 50% * target.maxHealth',
    cost: { potion: 1 },
    between: true,
    effects: [{ on: 'use', change: 'health', who: 'target', roll: 'd2', by: 'roll' }],
  },
  {
    id: 'raise',
    targets: 'fallen',
    cost: { mana: 2 },
    effects: [{ on: 'use', change: 'health', who: 'target', by: 1 }],
  },
  { id: 'lash', after: 'foeTurn', damage: 1, cooldown: 2 },
]

const STATUSES = [
  { id: 'sleep', turns: '1-2', skips: 1, effects: [{ on: 'hitTaken', remove: 'sleep', who: 'self' }] },
  {
    id: 'poison',
    turns: 2,
    stacks: 2,
    lasting: true,
    effects: [{ on: 'ownTurn', change: 'health', by: '-amount * stacks' }],
  },
  { id: 'rage', turns: 2, timing: 'turn', boost: { might: 0.5 }, blocks: ['magic'] },
  { id: 'addled', turns: 1, confuses: 'anyone', endsWithSource: true },
]

const fighter = (id) =>
  fc.record({
    id: fc.constant(id),
    health: fc.integer({ min: 2, max: 4 }),
    accuracy: fc.constantFrom(50, 75, 100),
    aim: fc.constantFrom('nearest', 'random', 'weakest', { weight: 'target.health' }),
    stats: fc.record({ might: fc.constantFrom(1, 2), speed: fc.constantFrom(1, 2) }),
    statusResist: fc.constantFrom({}, { sleep: 0.5 }),
    moves: fc.array(
      fc.record(
        { skill: fc.constantFrom(...SKILLS.map(({ id }) => id)), weight: fc.constantFrom(1, 2) },
        { requiredKeys: ['skill'] },
      ),
      { maxLength: 2 },
    ),
  })

/** A small game with the party `us`, the encounter `them` and the gauntlet `road`. */
export const smallBattles = fc
  .record({
    heroes: fc.tuple(fighter('knight'), fighter('cleric')),
    enemies: fc.tuple(fighter('wolf'), fighter('witch')),
    initiative: fc.constantFrom('alternate', 'player', 'self.speed'),
    choose: fc.constantFrom('action', 'turn'),
  })
  .map(({ heroes, enemies, initiative, choose }) =>
    structuredClone({
      rules: {
        preset: 'capped',
        constants: { lowest: 0, highest: 100 },
        maxTurns: 3,
        basicSkill: 'jab',
        counters: { mana: { start: 2, max: 2 } },
        initiative,
        choose,
      },
      heroes,
      enemies,
      skills: SKILLS,
      statuses: STATUSES,
      parties: [{ id: 'us', members: [{ hero: 'knight' }, { hero: 'cleric' }], supplies: { potion: 1 } }],
      encounters: [
        { id: 'them', members: [{ enemy: 'wolf' }, { enemy: 'witch' }] },
        { id: 'stray', members: [{ enemy: 'wolf' }] },
        { id: 'hut', members: [{ enemy: 'witch' }] },
      ],
      gauntlets: [
        {
          id: 'road',
          steps: [{ oneOf: { stray: 2, hut: 1 } }, { rest: { mana: 0.5 } }, { encounter: 'hut' }],
        },
      ],
    }),
  )

export const opponents = fc.constantFrom('them', 'road')
