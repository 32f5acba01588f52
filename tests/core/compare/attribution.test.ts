import { describe, expect, it } from 'vitest'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { verdictChanges } from '../../../src/core/compare/verdict-changes'
import { resolveProject } from '../../../src/core/project/resolve'
import { namesOf } from '../../../src/core/project/rows'
import { judge as judgeTier } from '../../../src/core/boards/judge'
import { edited, GAME, options, overEveryOrder, sum, sweep, TIER_1 } from './support'

const CELL = { ...TIER_1, row: 'knife', column: 'wolf', measure: 'win' }
const win = (doc) =>
  sweep(doc).find(({ row, column }) => row === 'knife' && column === 'wolf').measures.win.value
const judge = (doc) => judgeTier(TIER_1, sweep(doc), resolveProject(doc).project.thresholds)

async function explain(before, after, subject = CELL) {
  const diff = diffDocuments(before, after)
  const found = await attribute(diff, subject, { options, checkpoint: async () => {} })
  const nameOf = (key) => {
    const { id, list, field } = diff.changes.find((change) => change.key === key)
    return [id ?? list, field].filter(Boolean).join(' ')
  }
  expect(sum(found.shares.map(({ value }) => value))).toBeCloseTo(found.after - found.before, 8)
  const byName = Object.fromEntries(
    found.shares.map(({ changes, value }) => [changes.map(nameOf).sort().join(' + '), value]),
  )
  return { ...found, byName }
}

async function expectBruteForce(before, edits, worth = win, subject = CELL) {
  const all = Object.values(edits)
  const { byName, exact } = await explain(before, edited(before, ...all), subject)
  const shares = overEveryOrder(all.length, (members) =>
    worth(edited(before, ...members.map((player) => all[player]))),
  )
  expect(exact).toBe(true)
  Object.keys(edits).forEach((name, player) => expect(byName[name] ?? 0, name).toBeCloseTo(shares[player], 8))
  return byName
}

describe('a cell', () => {
  it('matches brute force, and names no edit that does not reach it', async () => {
    const shares = await expectBruteForce(GAME, {
      'knife damage': (game) => (game.weapons[0].damage = '8-13'),
      'club damage': (game) => (game.weapons[1].damage = '1-2'),
      'vest hitPenalty': (game) => (game.armor[0].hitPenalty = 0),
      'rules constants.TOUGH': (game) => (game.rules.constants.TOUGH = 14),
      'keen text': (game) => (game.perks[0].text = '+3 accuracy.'),
      mail: (game) => game.armor.push({ id: 'mail', slot: 'chest', rating: 4, hitPenalty: 3 }),
    })
    expect(Object.keys(shares)).toHaveLength(5)
  })

  it('treats rules, curves, counters and moves like any other edit', async () => {
    const before = edited(GAME, (game) => {
      game.curves = [
        {
          id: 'growth',
          points: [
            [1, 50],
            [9, 90],
          ],
        },
      ]
      game.rules.counters = { shield: { start: 4, max: 20, absorbs: true } }
      game.enemies[0].health = 'growth(level)'
      game.enemies[0].moves = [{ id: 'maul', damage: '14-18', cooldown: 3 }]
    })
    const shares = await expectBruteForce(before, {
      'growth points': (game) => (game.curves[0].points[0][1] = 44),
      'rules counters.shield.start': (game) => (game.rules.counters.shield.start = 9),
      'wolf moves.maul.cooldown': (game) => (game.enemies[0].moves[0].cooldown = 1),
      'rules health': (game) => (game.rules.health = 75),
    })
    expect(Object.keys(shares)).toHaveLength(4)
  })

  it('credits a new perk to the row that took it, and follows a change of id', async () => {
    const after = edited(GAME, (game) => {
      game.perks = [{ id: 'heavy', effects: [{ stat: 'flatDamage', add: 3 }] }]
      Object.assign(game.weapons[0], { id: 'dagger', formerIds: ['knife'], perks: ['heavy'] })
      game.enemies[0].defense = 1
    })
    const { byName, before } = await explain(GAME, after, { ...CELL, row: 'dagger' })
    expect(Object.keys(byName).sort()).toEqual(['dagger perks', 'wolf defense'])
    expect(before).toBe(win(GAME))
  })

  it('tells edits apart in a project whose goals name other rows', async () => {
    const goals = [{ id: 'bears', min: 0.2, max: 0.8, weapons: ['club'], enemies: ['bear'] }]
    const shares = await expectBruteForce(
      { ...GAME, goals },
      {
        'knife damage': (game) => (game.weapons[0].damage = '8-13'),
        'wolf defense': (game) => (game.enemies[0].defense = 1),
      },
    )
    expect(Object.keys(shares)).toHaveLength(2)
  })

  it('joins edits that make no sense apart', async () => {
    const after = edited(GAME, (game) => {
      Object.assign(game.weapons[0], { minRange: 1, optimalRange: 3, damage: '7-12' })
      game.perks[0].text = '+1 accuracy, and then 2.'
      game.perks[0].effects[0].add = '$1 + $2'
    })
    const { byName } = await explain(GAME, after)
    expect(Object.keys(byName).sort()).toEqual([
      'keen effects[0].add + keen text',
      'knife damage',
      'knife minRange + knife optimalRange',
    ])
  })

  it('groups many edits by item, and samples many items', async () => {
    const perks = Array.from({ length: 10 }, (_, at) => ({
      id: `p${at}`,
      effects: [{ stat: 'bonus', add: 0 }],
    }))
    const before = edited(GAME, (game) => {
      game.perks = perks
      game.weapons[0].perks = perks.map(({ id }) => id)
    })
    const after = edited(before, (game) => {
      for (const perk of game.perks) perk.effects[0].add = 0.05
      Object.assign(game.enemies[0], { defense: 1, rating: 1 })
    })
    const found = await explain(before, after)
    expect(found).toMatchObject({ exact: false, before: win(before), after: win(after) })
    expect(found.byName['wolf defense + wolf rating']).toBeLessThan(0)
  })

  it('has nothing to say of a pass compared with itself, and refuses a new matchup', async () => {
    expect((await explain(GAME, GAME)).shares).toEqual([])
    await expect(
      explain(
        edited(GAME, (game) => game.weapons.shift()),
        GAME,
      ),
    ).rejects.toThrow('Only one of the two')
  })
})

describe('a verdict', () => {
  const before = edited(GAME, (game) => (game.weapons[0].damage = '14-18'))
  const edits = {
    'knife damage': (game) => (game.weapons[0].damage = '5-9'),
    'club accuracy': (game) => (game.weapons[1].accuracy = 3),
    'bear rating': (game) => (game.enemies[1].rating = 2),
  }

  it('is told in a sentence', () => {
    const solved = (doc) => ({ results: sweep(doc), verdicts: [judge(doc)] })
    const changes = verdictChanges(
      solved(before),
      solved(edited(before, ...Object.values(edits))),
      namesOf(GAME),
    )
    expect(changes.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Knife is no longer dominant', 'Club is now dominant']),
    )
    expect(verdictChanges(solved(before), solved(before), namesOf(GAME))).toEqual([])
  })

  it('matches brute force', async () => {
    const share = (doc) => {
      const { standings, realChoices } = judge(doc)
      return standings[0].amongBest / (realChoices || 1)
    }
    const shares = await expectBruteForce(before, edits, share, {
      ...TIER_1,
      measure: 'win',
      list: 'weapons',
      id: 'knife',
      verdict: 'dominant',
    })
    expect(shares['knife damage']).toBeLessThan(-0.5)
  })

  it('is put down to a threshold where that is what moved', async () => {
    const after = edited(before, (game) => (game.verdicts = { beatable: 1 }))
    const { byName } = await explain(before, after, {
      ...TIER_1,
      measure: 'win',
      list: 'enemies',
      id: 'wolf',
      verdict: 'realChoice',
    })
    expect(Object.keys(byName)).toEqual(['verdicts beatable'])
  })
})
