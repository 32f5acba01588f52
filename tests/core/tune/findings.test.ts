import { expect, test } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { renameChanges } from '../../../src/core/project/references'
import { namesOf } from '../../../src/core/project/rows'
import { dismissalOf, dismissChange, ranked } from '../../../src/core/tune/findings/finding'
import { perkFindings } from '../../../src/core/tune/findings/perks'
import { findingSteps } from '../../../src/core/tune/findings/tier'
import { gameOf, skirmish, sweepOf, TIER, workplace } from './support'

const { weapons, enemies } = skirmish()
const document = skirmish({
  weapons: [...weapons, { ...weapons[1], id: 'sabre', name: 'Sabre' }],
  armor: [
    { id: 'vest', name: 'Vest', slot: 'chest', rating: 2 },
    { id: 'rags', name: 'Rags', slot: 'chest' },
  ],
  enemies: [
    ...enemies,
    { id: 'rat', name: 'Rat', health: 2, damage: 1 },
    { id: 'titan', name: 'Titan', health: 200, damage: 30 },
  ],
})
function read(doc) {
  const steps = findingSteps(sweepOf(doc), { nameOf: namesOf(doc), slotOf: () => 'chest' })
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value
}

test('each planted fault is found, worst first', () => {
  const titles = ranked(read(document).findings).map(({ title }) => title)
  expect(titles.slice(0, 3)).toEqual([
    'Nothing beats Titan',
    'Maul is dominant',
    expect.stringContaining('almost never worth using'),
  ])
  expect(titles).toEqual(
    expect.arrayContaining([
      'Maul beats Stick everywhere',
      'Vest beats Rags everywhere',
      'Nothing replaces Maul against Ogre',
      'Rat offers no choice of weapon',
      'Sabre plays like Sword',
    ]),
  )
  expect(titles.filter((title) => /beats (Maul|Vest)|plays like/.test(title))).toEqual([
    'Sabre plays like Sword',
  ])
})

test('the loss without an item is that of really removing it', () => {
  const { removals } = read(document)
  const tops = (doc) => sweepOf(doc).report.enemies.map(({ best }) => best)
  expect(removals).toHaveLength(6)
  for (const { list, id, meanLoss, mostLoss } of removals) {
    const without = tops({ ...document, [list]: document[list].filter((row) => row.id !== id) })
    const losses = tops(document).map((top, at) => top - without[at])
    expect(mostLoss).toBeCloseTo(Math.max(...losses), 9)
    expect(meanLoss).toBeCloseTo(losses.reduce((sum, loss) => sum + loss) / 4, 9)
  }
})

test('a perk is worth nothing if it is held and moves nothing', async () => {
  const perks = [
    { id: 'keen', effects: [{ stat: 'accuracy', add: 2 }] },
    { id: 'butcher', effects: [{ stat: 'bonus', add: 'foe.bleeding' }] },
    { id: 'unheld', effects: [] },
  ]
  const game = gameOf(skirmish({ perks, weapons: [{ ...weapons[0], perks: ['keen', 'butcher'] }] }))
  expect((await perkFindings(game, TIER, workplace)).map(({ title }) => title)).toEqual([
    'butcher is worth nothing',
  ])
})

test('a dismissal keeps its note, covers one finding, and survives a change of id', () => {
  const [other, finding] = ranked(read(document).findings)
  const dismissed = applyChanges(document, [dismissChange(document, finding, ' A late reward ')])
  expect(gameOf(dismissed).problems).toEqual([])
  const renamed = applyChanges(dismissed, renameChanges(dismissed, 'weapons', 0, 'hammer'))
  expect(dismissalOf(renamed, { ...finding, id: 'hammer' })).toEqual({ index: 0, note: 'A late reward' })
  expect([dismissalOf(dismissed, other), dismissalOf(dismissed, { ...finding, tier: 2 })]).toEqual([
    null,
    null,
  ])
})
