import { expect, test } from 'vitest'
import { breakpointText, whatIfChart } from '../../../src/core/charts/what-if'
import { namesOf } from '../../../src/core/project/rows'
import { drawPicture } from '../../../src/core/publish/picture'
import { knobAt } from '../../../src/core/tune/numbers/knob'
import { usualSpan } from '../../../src/core/tune/numbers/span'
import { rankNumbers } from '../../../src/core/tune/what-if/sensitivity'
import { whatIf } from '../../../src/core/tune/what-if/what-if'
import { gameOf, skirmish, span, sweepOf, workplace } from './support'

const [DAMAGE, HEALTH] = [
  ['weapons', 0, 'damage'],
  ['enemies', 1, 'health'],
]
const scope = { board: 'gear', tier: 1, row: 'maul', column: 'ogre', measure: 'win' } as const

function winWith(low, health, enemy = 'ogre') {
  const document = skirmish()
  document.weapons[0].damage = `${low}-${low + 3}`
  document.enemies[1].health = health
  return sweepOf(document).win('maul', enemy)
}

test('a plot has the results of the edited game, its bands, and where each goal fails', async () => {
  const goals = [
    { id: 'boss', enemyTags: ['boss'], min: 0.4 },
    { id: 'wolf', enemies: ['wolf'], min: 0 },
  ]
  const document = skirmish({ goals })
  const result = await whatIf(gameOf(document), { spans: [span(DAMAGE, 6, 10)], scope }, workplace)
  const wins = [6, 7, 8, 9, 10].map((low) => winWith(low, 30))
  expect(result.points.map(({ reading }) => reading.headline)).toEqual(wins)
  expect(result.points.map(({ failing }) => failing)).toEqual(wins.map((win) => (win < 0.4 ? ['boss'] : [])))
  expect(result.bands).toEqual(['boss'])
  const table = whatIfChart({
    result,
    numbers: [{ name: 'Maul damage', knob: knobAt(document, DAMAGE) }],
    nameOf: namesOf(document),
  }).table()
  expect(table.rows[0]).toMatchObject([{ text: '6-9' }, { value: wins[0] }, 'Fails', 'Passes'])
})

test('one weapon has a line for each enemy, and two numbers give a map', async () => {
  const request = { spans: [span(DAMAGE, 7, 8), span(HEALTH, 20, 40, 10)], scope: { ...scope, column: null } }
  const { points, lines } = await whatIf(gameOf(skirmish()), request, workplace)
  expect([lines.ids, points.length]).toEqual([['wolf', 'ogre'], 6])
  expect(points[2]).toMatchObject({
    values: [7, 40],
    reading: { lines: [winWith(7, 40, 'wolf'), winWith(7, 40)] },
  })
})

test('three hits become two at 34, though no plotted value is 34', async () => {
  const document = skirmish({
    weapons: [{ id: 'maul', damage: 30 }],
    enemies: [{ id: 'ogre', health: 68, damage: 5 }],
  })
  const { breakpoints, axes } = await whatIf(
    gameOf(document),
    { spans: [span(DAMAGE, 23, 143)], scope },
    workplace,
  )
  expect(axes[0]).not.toContain(34)
  expect(breakpoints.map((each) => breakpointText(each, knobAt(document, DAMAGE)))).toEqual([
    '3 hits become 2 at 34',
    '2 hits become 1 at 68',
  ])
})

test('a value that makes no valid game is a gap', async () => {
  const { points } = await whatIf(gameOf(skirmish()), { spans: [span(HEALTH, 0, 1)], scope }, workplace)
  expect(points.map(({ reading }) => reading !== null)).toEqual([false, true])
})

test('numbers are ranked by what one step does', async () => {
  const ranked = await rankNumbers(gameOf(skirmish()), scope, workplace)
  const damage = ranked.find(({ name }) => name === 'Maul damage')
  expect(damage).toMatchObject({ texts: { down: '7-10', up: '9-12' }, up: winWith(9, 30) - winWith(8, 30) })
  const sizes = ranked.map(({ up, down }) => Math.max(Math.abs(up), Math.abs(down)))
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a))
  expect(ranked.map(({ name }) => name)).toEqual(expect.arrayContaining(['Ogre health', 'vest rating']))
  expect(ranked.some(({ name }) => /Sword|Wolf/.test(name))).toBe(false)
})

test('a breakpoint is exact whatever the step of the range', async () => {
  const document = skirmish({
    weapons: [{ id: 'maul', damage: 15 }],
    enemies: [
      { id: 'wolf', health: 5, damage: 1 },
      { id: 'ogre', health: 55, damage: 5 },
    ],
  })
  const { breakpoints } = await whatIf(
    gameOf(document),
    { spans: [span(HEALTH, 40, 80, 10)], scope },
    workplace,
  )
  expect(breakpoints.map((each) => breakpointText(each, knobAt(document, HEALTH)))).toEqual([
    '3 hits become 4 at 46',
    '4 hits become 5 at 61',
    '5 hits become 6 at 76',
  ])
})

test.each([
  [
    HEALTH,
    {
      enemies: [
        { id: 'wolf', health: 5, damage: 1 },
        { id: 'ogre', health: '1395 * level', damage: 5 },
      ],
    },
    650,
  ],
  [DAMAGE, { weapons: [{ id: 'maul', damage: '20d10' }] }, 50],
])('the usual range of %j goes by what it comes to', (path, parts, reach) => {
  expect(usualSpan(knobAt(skirmish(parts), path))).toMatchObject({ from: -reach, to: reach })
})

test('a goal’s bar is drawn only where the goal passes', async () => {
  const document = skirmish({ goals: [{ id: 'boss', enemyTags: ['boss'], min: 0.4 }] })
  const result = await whatIf(gameOf(document), { spans: [span(DAMAGE, 6, 10)], scope }, workplace)
  const numbers = [{ name: 'Maul damage', knob: knobAt(document, DAMAGE) }]
  const chart = whatIfChart({ result, numbers, nameOf: namesOf(document) })
  const { svg } = drawPicture(chart, { theme: 'light', size: { width: 800, height: 450 } })
  const [, bar] = /<path d="([^"]*)"[^>]*stroke-width="6"/.exec(svg)
  const passing = result.points.filter(({ failing }) => failing.length === 0)
  expect(passing.length).toBeLessThan(5)
  expect(bar.match(/[ML]/g)).toHaveLength(passing.length)
})

test('a formula that comes to one number is shown as that number', () => {
  const document = skirmish()
  document.enemies[1].health = '20 + 10 * level'
  expect([0, -5].map(knobAt(document, HEALTH).text)).toEqual(['30', '25'])
})
