import { describe, expect, test } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { LIST_NAMES } from '../../../src/core/project/fields'
import { exportData } from '../../../src/core/tables/export/data'
import { planFileImport } from '../../../src/core/tables/import/import-file'
import { parseMapping } from '../../../src/core/tables/mapping'
import { planWriteBack } from '../../../src/core/tables/write-back/plan-file'
import { readJson, ROOT } from '../../support/files'

const GAME = readJson(ROOT, 'tests', 'fixtures', 'tangled-game.json')

const TUNING = Object.entries({
  'heroes.0.health': '25 + self.atk',
  'heroes.0.aim': 'hurt',
  'heroes.0.moves.1.when': 'self.rage < 4',
  'heroes.0.armorClasses': ['plate', 'mail'],
  'heroes.1.aim': { best: 'target.atk' },
  'heroes.1.extraActions': [1],
  'heroes.2.armorClasses': [],
  'enemies.1.health': '12 * K',
  'skills.0.power': 'attacker.atk * 2',
  'skills.0.stats.edge': 4,
  'skills.2.cost.mana': 3,
  'skills.5.power': 'attacker.mind',
  'statuses.0.turns': '3-5',
  'statuses.1.turns': { min: 2, max: 'K' },
  'statuses.2.stats.atk': 5,
  'parties.1.members.0.count': 3,
  'parties.1.supplies.potion': 5,
  'gauntlets.0.steps.0.times': 3,
}).map(([path, value]) => ({
  op: 'set' as const,
  path: path.split('.').map((key) => (/^\d/.test(key) ? Number(key) : key)),
  value,
}))

test('a column is not taken for a field of battles that cannot hold its cells', () => {
  const enemyIn = (weapon) => {
    const project = { document: { weapons: [{ id: 'club', damage: 2 }] }, mappings: [] }
    const bytes = Buffer.from(`Name,HP,Damage,Aim,Extra Actions,Weapon\nWolf,9,2,3,1,${weapon}\n`)
    const { changes } = planFileImport(project, { name: 'm.csv', link: 'm.csv', bytes }, { list: 'enemies' })
    return applyChanges(project.document, changes).enemies[0]
  }
  const wolf = { id: 'wolf', name: 'Wolf', health: 9, damage: 2, accuracy: 3, stats: { extraActions: 1 } }
  expect(enemyIn('Claws')).toEqual(wolf)
  expect(enemyIn('Club')).toEqual({ ...wolf, weapon: 'club' })
})

test('a game’s own JSON with a format number is not taken for a project', () => {
  const document = { format: 1, name: 'Mine', rules: { preset: 'd20' } }
  const bytes = Buffer.from(JSON.stringify({ format: 1, enemies: [{ name: 'Wolf', hp: 20, damage: 4 }] }))
  const { changes } = planFileImport(
    { document, mappings: [] },
    { name: 'g.json', link: 'g.json', bytes },
    {},
  )
  expect(applyChanges(document, changes)).toEqual({
    ...document,
    enemies: [{ id: 'wolf', name: 'Wolf', health: 20, damage: 4 }],
  })
})

describe.each(['csv', 'xlsx', 'json'] as const)('as %s', (format) => {
  const name = `game.${format}`
  function imported(bytes) {
    const empty = { document: { format: 1 }, mappings: [] }
    const { changes, mappings } = planFileImport(empty, { name, link: name, bytes }, {})
    return {
      document: applyChanges(empty.document, changes),
      mappings: mappings.map((link) => parseMapping(link, name)),
    }
  }

  test('a party game comes back whole, and has nothing to write back', async () => {
    const bytes = await exportData(GAME, { format })
    const project = imported(bytes)
    expect(project.document).toEqual(GAME)
    expect(project.mappings.map(({ list }) => list).sort()).toEqual([...LIST_NAMES].sort())
    expect(planWriteBack(project, name, bytes, {}).report).toMatchObject({ changes: [], skipped: [] })
  })

  test('turns come back where every status gives their two ends', async () => {
    const game = { format: 1, statuses: [{ id: 'doze', turns: { min: 1, max: 3 }, skips: 1 }] }
    expect(imported(await exportData(game, { format })).document).toEqual(game)
  })

  test('what is tuned in it is written back, formulas included', async () => {
    const bytes = await exportData(GAME, { format })
    const { document, mappings } = imported(bytes)
    const tuned = applyChanges(document, TUNING)
    expect(imported(planWriteBack({ document: tuned, mappings }, name, bytes, {}).bytes).document).toEqual(
      tuned,
    )
  })
})
