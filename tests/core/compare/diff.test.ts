import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { moveTo } from '../../../src/core/compare/apply'
import { changeSentence, diffDocuments, summaryLine } from '../../../src/core/compare/diff'
import { resolvedChanges } from '../../../src/core/compare/resolved-changes'
import { Reverter } from '../../../src/core/compare/revert'
import { applyChanges } from '../../../src/core/project/edits'
import { renameChanges } from '../../../src/core/project/references'
import { edited, GAME } from './support'

const sentences = (before, after) => diffDocuments(before, after).changes.map(changeSentence)
const renamed = (doc, ...renames) =>
  renames.reduce((last, [list, at, id]) => applyChanges(last, renameChanges(last, list, at, id)), doc)

const EDITS = [
  [(game) => (game.weapons[0].damage = '7-12'), 'Knife: damage 6–11 → 7–12'],
  [(game) => (game.weapons[1].minRange = 1), 'Club: min range 0 → 1'],
  [(game) => (game.weapons[0].perks = []), 'Knife: perks Keen → none'],
  [(game) => game.weapons.push({ id: 'axe', damage: 9 }), 'axe: added'],
  [(game) => game.enemies.splice(1, 1), 'Bear: removed'],
  [(game) => (game.enemies[0].resist = { fire: 0.5 }), 'Wolf: resist fire none → 50%'],
  [(game) => (game.enemies[0].stats = JSON.parse('{"__proto__": 2}')), 'Wolf: __proto__ none → 2'],
  [(game) => (game.enemies[0].moves = [{ id: 'bite', name: 'Bite' }]), 'Wolf: move Bite added'],
  [(game) => (game.perks[0].effects[0].add = 2), 'Keen: effect 1: add $1 → 2'],
  [(game) => (game.rules.constants.TOUGH = 12), 'Rules: constant TOUGH 10 → 12'],
  [(game) => (game.rules.preset = 'd20'), 'Rules: preset Survival RPG → Tabletop d20'],
  [(game) => (game.rules.rolls = { a: 'd10', b: 'd12' }), 'Rules: roll b d10 → d12'],
  [(game) => (game.rules.counters = { rage: { max: 3 } }), 'Rules: counter rage none → max 3'],
  [(game) => (game.verdicts = { dominant: 0.9 }), 'Verdict thresholds: dominant 80% → 90%'],
  [(game) => (game.name = 'Mine'), 'Project: name none → Mine'],
]

describe('diffDocuments', () => {
  it.each(EDITS.map(([edit, sentence]) => [sentence, edit]))('says "%s"', (sentence, edit) => {
    expect(sentences(GAME, edited(GAME, edit))).toEqual([sentence])
  })

  it('sees no change in another way to write the same thing', () => {
    const rewritten = edited(GAME, (game) => {
      Object.assign(game.weapons[0], { damage: '6 – 11', accuracy: '1', shots: 1, tags: [] })
      game.enemies.reverse()
    })
    expect(sentences(GAME, rewritten)).toEqual([])
    expect(summaryLine([])).toBe('No changes')
  })

  it('keeps an item whole through a change of id, in either direction, with its references', () => {
    const after = edited(
      renamed(GAME, ['weapons', 0, 'dirk'], ['weapons', 0, 'dagger'], ['perks', 0, 'sharp']),
      (game) => (game.weapons[0].accuracy = 2),
    )
    expect(sentences(GAME, after)).toEqual([
      'Knife: accuracy 1 → 2',
      'Knife: id knife → dagger',
      'Keen: id keen → sharp',
    ])
    expect(sentences(after, GAME)).toEqual([
      'Knife: accuracy 2 → 1',
      'Knife: id dagger → knife',
      'Keen: id sharp → keen',
    ])
  })

  it('is not misled by an id that was swapped or used again', () => {
    const swapped = renamed(GAME, ['weapons', 0, 'spare'], ['weapons', 1, 'knife'], ['weapons', 0, 'club'])
    expect(sentences(GAME, swapped)).toEqual(['Knife: id knife → club', 'Club: id club → knife'])
    const reused = edited(renamed(GAME, ['weapons', 0, 'dagger']), (game) =>
      game.weapons.push({ id: 'knife', name: 'New', damage: 1 }),
    )
    expect(sentences(GAME, reused)).toEqual(['New: added', 'Knife: id knife → dagger'])
    expect(sentences(reused, reused)).toEqual([])
    const inherited = renamed(
      edited(GAME, (game) => game.weapons.pop()),
      ['weapons', 0, 'club'],
    )
    expect(sentences(GAME, inherited)).toEqual(['Club: removed', 'Knife: id knife → club'])
  })

  it('finds changes that lead all the way from either version to the other', () => {
    const some = fc.subarray(EDITS.map(([edit]) => edit))
    const property = fc.property(some, some, (first, second) => {
      const diff = diffDocuments(edited(GAME, ...first), edited(GAME, ...second))
      expect(sentences(moveTo(diff.before, diff, 'after', diff.changes).document, diff.after)).toEqual([])
      expect(sentences(moveTo(diff.after, diff, 'before', diff.changes).document, diff.before)).toEqual([])
    })
    fc.assert(property, { seed: 3 })
  })

  it('takes any documents at all', () => {
    const row = fc.dictionary(
      fc.constantFrom('id', 'damage', 'moves', 'stats', 'formerIds', 'effects', 'points', 'tier'),
      fc.oneof(fc.constantFrom('a', 1), fc.jsonValue({ maxDepth: 2 })),
    )
    const doc = fc.dictionary(
      fc.constantFrom('weapons', 'perks', 'curves', 'tiers', 'rules', 'goals', 'other'),
      fc.oneof(fc.array(row), row, fc.jsonValue({ maxDepth: 1 })),
    )
    const property = fc.property(doc, doc, (before, after) => {
      const keys = diffDocuments(before, after).changes.map(({ key }) => key)
      expect(new Set(keys).size).toBe(keys.length)
      expect(sentences(before, structuredClone(before))).toEqual([])
    })
    fc.assert(property, { seed: 4, numRuns: 300 })
  })
})

it('gives the values that a constant moved, with their cause', () => {
  const diff = diffDocuments(
    GAME,
    edited(
      GAME,
      (game) => (game.rules.constants.TOUGH = 12),
      (game) => (game.rules.constants.IDLE = 1),
    ),
  )
  const causes = [diff.changes.find(({ field }) => field === 'constants.TOUGH').key]
  expect(resolvedChanges(diff)).toMatchObject([
    { name: 'Wolf', label: 'health', before: 50, after: 60, causes },
    { name: 'Bear', label: 'health', before: 60, after: 72, causes },
  ])
})

describe('Reverter', () => {
  function reverted(after, sentence, working = after) {
    const diff = diffDocuments(GAME, after)
    const change = diff.changes.find((one) => changeSentence(one) === sentence)
    return applyChanges(working, new Reverter(GAME, diff, working).edits(change))
  }

  it.each(EDITS.map(([edit, sentence]) => [sentence, edit]))(
    'takes back "%s" without a trace',
    (sentence, edit) => {
      const { verdicts = {}, ...rest } = reverted(edited(GAME, edit), sentence)
      expect([rest, verdicts]).toEqual([GAME, {}])
    },
  )

  it('acts on working data that has moved on since the later version', () => {
    const after = edited(GAME, EDITS[0][0])
    const working = edited(renamed(after, ['weapons', 0, 'dagger']), (game) => game.weapons.reverse())
    expect(reverted(after, EDITS[0][1], working).weapons[1]).toMatchObject({ id: 'dagger', damage: '6-11' })
  })

  it('brings back a deleted perk with the row that had it, and keeps a new one that is in use', () => {
    const after = edited(GAME, (game) => {
      game.perks = [{ id: 'heavy' }]
      game.weapons[0].perks = ['heavy']
    })
    expect(reverted(after, 'Knife: perks Keen → heavy').perks).toEqual([...GAME.perks, { id: 'heavy' }])
    expect(() => reverted(after, 'heavy: added')).toThrow('heavy is still used by knife')
  })

  it('takes back a change of id with its references', () => {
    expect(reverted(renamed(GAME, ['perks', 0, 'sharp']), 'Keen: id keen → sharp').weapons).toEqual(
      GAME.weapons,
    )
  })
})
