import { describe, expect, test } from 'vitest'
import { gameRows, hasGameChanged } from '../../../src/core/games/link/game-rows'
import { planGameImport } from '../../../src/core/games/link/plan-import'
import { planGameWriteBack } from '../../../src/core/games/link/plan-write-back'
import { applyChanges } from '../../../src/core/project/edits'
import { renameChanges } from '../../../src/core/project/references'
import { replayLinks } from '../../../src/core/tables/link-changes'
import { databaseAt, filesOf, translated } from './support'

const stored = (value) => JSON.parse(JSON.stringify(value))

/** Husk Harvest, imported. Its `database` and its `document` are free to change. */
function linked(prepare = (_database) => {}) {
  const it = {
    database: databaseAt(),
    document: { format: 1 },
    held: [],
    row: (list, id) => it.document[list].find((row) => row.id === id),
    hasChanged: () => hasGameChanged({ rows: it.held }, gameRows(translated(it.database))),
    importAgain(sides = {}) {
      const plan = planGameImport(stored(it.document), translated(it.database), it.held, sides)
      it.document = stored(applyChanges(it.document, plan.changes))
      it.held = stored(plan.held)
      return plan
    },
    writeBack(force = false) {
      const { writes, held, report } = planGameWriteBack(
        stored(it.document),
        filesOf(it.database),
        it.held,
        force,
      )
      const changes = writes.map(({ file, path, value }) => ({
        op: 'set',
        path: [file.replace('.json', ''), ...path],
        value,
      }))
      it.database = applyChanges(it.database, changes)
      it.held = stored(held)
      return {
        written: Object.fromEntries(
          writes.map(({ file, path, value }) => [`${file} ${path.join('.')}`, value]),
        ),
        skipped: report.skipped.map(({ id, field, reason }) => `${id} ${field}: ${reason}`),
        warnings: report.warnings,
      }
    },
    expectInStep() {
      expect(it.hasChanged()).toBe(false)
      expect(it.importAgain()).toMatchObject({ changes: [], conflicts: [] })
      expect(it.writeBack()).toEqual({ written: {}, skipped: [], warnings: [] })
    },
  }
  prepare(it.database)
  it.importAgain()
  return it
}

describe('writing back', () => {
  test('parameters, curves, costs, rates, durations and formulas go to their spots, and then both sides agree', () => {
    const it = linked()
    it.expectInStep()
    it.row('enemies', 'enemy-1').health = '100 * 3'
    it.row('curves', 'class_1_mat').points[9][1] = 900
    Object.assign(it.row('skills', 'skill-1'), { cost: { tp: 2 }, power: 'attacker.atk*40' })
    it.row('skills', 'skill-4').stats.missChance = '7%'
    const state = it.document.statuses.find(({ turns }) => turns)
    state.turns.max = 9
    expect(it.writeBack()).toEqual({
      written: {
        'Enemies.json 1.params.0': 300,
        'Classes.json 1.params.4.10': 900,
        'Skills.json 1.tpCost': 2,
        'Skills.json 1.damage.formula': 'a.atk * 40',
        'Skills.json 4.successRate': 93,
        [`States.json ${state.id.slice(6)}.maxTurns`]: 9,
      },
      skipped: [],
      warnings: [],
    })
    it.expectInStep()
    delete it.row('skills', 'skill-1').cost
    expect(it.writeBack().written).toEqual({ 'Skills.json 1.tpCost': 0 })
    it.expectInStep()
  })

  test('a move is found after a reorder, and a row after a new id', () => {
    const it = linked()
    const index = it.document.enemies.findIndex(
      ({ moves }) => moves.length > 1 && moves[0].skill !== moves[1].skill,
    )
    const enemy = it.document.enemies[index]
    const number = enemy.id.slice(6)
    enemy.moves[0].rating = 1
    enemy.moves.reverse()
    it.document = stored(applyChanges(it.document, renameChanges(it.document, 'enemies', index, 'boss')))
    expect(it.writeBack().written).toEqual({ [`Enemies.json ${number}.actions.0.rating`]: 1 })
    it.database.Enemies[number].params[0] = 77
    expect(it.importAgain().added).toEqual([])
    expect(it.row('enemies', 'boss')).toMatchObject({ health: 77, formerIds: [enemy.id] })
    expect(JSON.stringify(it.document.encounters)).not.toContain(`"${enemy.id}"`)
  })

  test('a trait of a class is written only if all its heroes agree', () => {
    const it = linked(({ Actors }) => (Actors[2].classId = Actors[1].classId))
    it.row('heroes', 'actor-1').stats.hit = 0.5
    expect(it.writeBack()).toMatchObject({
      written: {},
      skipped: [expect.stringContaining('shares this value in Classes.json')],
    })
    it.row('heroes', 'actor-2').stats.hit = 0.5
    expect(Object.values(it.writeBack().written)).toEqual([0.5])
    it.expectInStep()
  })

  test('a value is held back if it would move another, or come back as another', () => {
    const it = linked(({ Actors }) => {
      Actors[2].classId = Actors[1].classId
      Actors[2].traits.push({ code: 22, dataId: 0, value: 0.01 })
    })
    it.row('heroes', 'actor-1').stats.hit = 0.5
    it.row('heroes', 'actor-3').level = 7
    it.row('heroes', 'actor-3').maxLevel = 7
    it.document.statuses.find(({ turns }) => turns).turns.min = 50
    const { written, skipped } = it.writeBack()
    expect(written).toEqual({ 'Actors.json 3.initialLevel': 7, 'Actors.json 3.maxLevel': 7 })
    expect(skipped).toContainEqual(
      expect.stringMatching(/^actor-1 stats.hit: it would also change stats.hit of/),
    )
    expect(skipped).toContainEqual(expect.stringContaining('turns.min'))
  })

  test('each change that the game has no place for is named', () => {
    const it = linked()
    Object.assign(it.row('enemies', 'enemy-1'), { health: 10.5, damageRates: { Unheard: 2 } })
    delete it.row('enemies', 'enemy-2').stats.atk
    it.row('heroes', 'actor-1').stats.atk = 40
    it.row('heroes', 'actor-2').moves[0].when = 'turn > 3'
    it.document.enemies.push({ id: 'wisp', health: 1 })
    it.document.gauntlets = []
    it.document.parties[0].supplies = { ...it.document.parties[0].supplies, Salve: 2 }
    it.document.rules.constants = { leastParam: 5 }
    const { written, skipped, warnings } = it.writeBack()
    expect(written).toEqual({})
    expect(skipped.toSorted()).toEqual([
      expect.stringMatching(/^actor-1 stats.atk: .*curve/),
      expect.stringMatching(/^actor-2 moves.*when: tactics/),
      expect.stringMatching(/^enemy-1 damageRates.Unheard: .*in RPG Maker/),
      expect.stringMatching(/^enemy-1 health: .*whole number/),
      expect.stringMatching(/^enemy-2 stats.atk: it is gone/),
      expect.stringMatching(/^starting-party supplies.*: .*through its events/),
    ])
    expect(warnings).toEqual(
      ['leastParam', 'wisp', 'stay in the game'].map((word) => expect.stringContaining(word)),
    )
  })
})

describe('changes on both sides', () => {
  function diverged() {
    const it = linked()
    const enemy = it.row('enemies', 'enemy-1')
    Object.assign(enemy, { health: 111, stats: { ...enemy.stats, def: 33 } })
    Object.assign(it.database.Enemies[1].params, { 0: 222, 2: 44 })
    return it
  }

  test('each side keeps what only it has changed, and a conflict stays until a side is chosen', () => {
    const it = diverged()
    expect(it.importAgain().conflicts).toMatchObject([
      { id: 'enemy-1', field: 'health', before: 111, after: 222 },
    ])
    expect(it.row('enemies', 'enemy-1')).toMatchObject({ health: 111, stats: { atk: 44, def: 33 } })
    expect(it.writeBack()).toMatchObject({
      written: { 'Enemies.json 1.params.3': 33 },
      skipped: ['enemy-1 health: it has changed in the game too'],
    })
    expect(it.hasChanged()).toBe(true)
    const [{ key }] = it.importAgain().conflicts
    it.importAgain({ sides: { [key]: 'project' } })
    expect(it.writeBack().written).toEqual({ 'Enemies.json 1.params.0': 111 })
    it.expectInStep()
  })

  test('a write-back leaves the game’s own change for the next import', () => {
    const it = diverged()
    expect(it.writeBack().written).toEqual({ 'Enemies.json 1.params.3': 33 })
    expect(it.importAgain().changed).toMatchObject([{ field: 'stats.atk', after: 44 }])
  })

  test('force takes one side throughout', () => {
    const [ours, theirs] = [diverged(), diverged()]
    ours.writeBack(true)
    expect(ours.database.Enemies[1].params[0]).toBe(111)
    ours.expectInStep()
    theirs.importAgain({ force: true })
    expect(theirs.row('enemies', 'enemy-1').health).toBe(222)
    theirs.expectInStep()
  })

  test('a designer’s note is not offered to the game, and outlasts a forced import', () => {
    const it = linked()
    it.row('enemies', 'enemy-1').note = 'Meant to be easy'
    expect(it.writeBack().skipped).toEqual([])
    it.importAgain({ force: true })
    expect(it.row('enemies', 'enemy-1').note).toBe('Meant to be easy')
  })

  test('a deleted row stays deleted', () => {
    const it = linked()
    it.document.gauntlets = []
    expect(it.importAgain()).toMatchObject({ changes: [], deleted: [{ id: 'map-1' }] })
  })

  test('undoing an import makes the game’s changes new again, and keeps what was written since', () => {
    const it = diverged()
    const link = () => [{ game: 'rpg-maker', file: 'game', rows: it.held }]
    const [before, document] = [link(), stored(it.document)]
    it.importAgain()
    const after = link()
    it.writeBack()
    Object.assign(it, { document, held: replayLinks(link(), after, before)[0].rows })
    it.row('enemies', 'enemy-1').stats.def = 34
    expect(it.importAgain()).toMatchObject({
      changed: [{ field: 'stats.atk' }],
      conflicts: [{ field: 'health' }],
    })
  })
})

test('a formula that comes back from the game in other words is written once', () => {
  const it = linked()
  it.row('skills', 'skill-4').power = '200 / target.mp'
  expect(it.writeBack().written).toEqual({ 'Skills.json 4.damage.formula': '200 / b.mp' })
  it.expectInStep()
})

describe('an item that the game renames', () => {
  const withItems = () =>
    linked(({ Items }) => {
      const effects = [{ code: 11, dataId: 0, value1: 0, value2: 99 }]
      const item = { ...Items[1], scope: 7, occasion: 0, effects }
      Items.splice(
        1,
        Infinity,
        { ...item, name: 'Potion', consumable: true },
        { ...item, name: 'Old Bell', consumable: false },
      )
    })

  test('keeps its stocks, tactics and goals', () => {
    const it = withItems()
    it.document.parties[0].supplies = { Potion: 5, 'Old Bell': 1 }
    it.document.parties.push({ id: 'mine', members: [{ hero: 'actor-1' }], supplies: { Potion: 3 } })
    it.row('heroes', 'actor-1').moves.find(({ skill }) => skill === 'item-1').when = 'supplies.Potion > 2'
    it.document.goals = [{ measure: 'supplies.Old Bell' }]
    it.database.Items[1].name = 'Old Bell'
    it.database.Items[2].name = 'Chime'
    expect(it.importAgain().conflicts).toEqual([])
    expect(it.document.parties.map(({ supplies }) => supplies)).toEqual([
      { 'Old Bell': 5, Chime: 1 },
      { 'Old Bell': 3 },
    ])
    expect(it.row('heroes', 'actor-1').moves).toContainEqual(
      expect.objectContaining({ skill: 'item-1', when: 'supplies.[Old Bell] > 2' }),
    )
    expect(it.document.goals).toEqual([{ measure: 'supplies.Chime' }])
    expect(it.hasChanged()).toBe(false)
    expect(it.writeBack().written).toEqual({})
  })

  test('takes no stock from a supply of the project that has its new name', () => {
    const it = withItems()
    it.document.parties.push({
      id: 'mine',
      members: [{ hero: 'actor-1' }],
      supplies: { Potion: 3, Tonic: 8 },
    })
    it.database.Items[1].name = 'Tonic'
    it.importAgain()
    expect(it.row('parties', 'mine').supplies).toEqual({ Potion: 3, Tonic: 8 })
  })
})
