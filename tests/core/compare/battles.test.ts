import { expect, test } from 'vitest'
import { changeSentence, diffDocuments } from '../../../src/core/compare/diff'

const GAME = {
  heroes: [
    { id: 'ann', name: 'Ann', moves: [{ skill: 'mend', only: 'target.health < 5' }, { skill: 'zap' }] },
  ],
  enemies: [
    { id: 'rat', name: 'Rat' },
    { id: 'wolf', name: 'Wolf' },
  ],
  skills: [
    { id: 'mend', name: 'Mend', cost: { mana: 2 } },
    { id: 'zap', name: 'Zap' },
  ],
  encounters: [{ id: 'nest', name: 'Nest', members: [{ enemy: 'rat' }] }],
  gauntlets: [{ id: 'road', name: 'Road', steps: [{ encounter: 'nest' }] }],
}

test.each([
  [({ heroes: [ann] }) => (ann.moves[1].when = 0.5), 'Ann: tactic Zap: when always → 50% of the time'],
  [
    ({ heroes: [ann] }) => (ann.moves[0].only = 'target.health < 40% * target.maxHealth'),
    'Ann: tactic Mend: only target.health < 5 → on one who is below 40%',
  ],
  [({ heroes: [ann] }) => (ann.aim = 'weakest'), 'Ann: aim none → the one with the least health'],
  [
    ({ encounters: [nest] }) => (nest.members[0].moves = [{ skill: 'zap', when: 'foes.standing >= 2' }]),
    'Nest: member Rat: tactics the usual → Zap (when 2 or more foes stand)',
  ],
  [
    ({ encounters: [nest] }) => nest.members.push({ enemy: 'wolf', moves: [{ skill: 'zap' }] }),
    'Nest: members Rat → Rat, Wolf (own tactics)',
  ],
  [({ heroes: [ann] }) => ann.moves.reverse(), 'Ann: tactics Mend, Zap → Zap, Mend'],
  [
    ({ heroes: [ann] }) => ann.moves.push({ skill: 'mend', level: 3 }),
    'Ann: tactics Mend, Zap → Mend, Zap, Mend (level 3)',
  ],
  [({ skills }) => (skills[0].cost.mana = 3), 'Mend: cost mana 2 → 3'],
  [({ encounters: [nest] }) => (nest.members[0].count = 4), 'Nest: member Rat: count 1 → 4'],
  [
    ({ encounters: [nest] }) => nest.members.push({ enemy: 'wolf', count: 2 }),
    'Nest: members Rat → Rat, 2 × Wolf',
  ],
  [({ gauntlets: [road] }) => (road.steps[0].times = 2), 'Road: step 1: times 1 → 2'],
  [
    ({ gauntlets: [road] }) => road.steps.push({ rest: { health: 0.5 } }),
    'Road: steps Nest → Nest, Rest (50% health)',
  ],
])('edit %# reads as a designer would say it', (edit, sentence) => {
  const after = structuredClone(GAME)
  edit(after)
  expect(diffDocuments(GAME, after).changes.map(changeSentence)).toEqual([sentence])
})
