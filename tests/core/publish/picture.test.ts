import { expect, test } from 'vitest'
import { textWidth, wrapText } from '../../../src/core/charts/text'
import {
  afterHeatmap,
  deltaHeatmap,
  itemCard,
  sideBySide,
  rowRanking,
} from '../../../src/core/publish/pass-charts'
import { drawPicture } from '../../../src/core/publish/picture'
import { PICTURE_SIZES } from '../../../src/core/publish/picture-style'
import { TIER_1 } from '../compare/support'
import { edited, GAME, passOf, textsIn } from './pass'

const STEAM = { theme: 'light', size: PICTURE_SIZES.steam }
const pass = passOf(
  GAME,
  edited((game) => (game.weapons[0].damage = 16)),
)
const percent = ({ measures }) => `${(measures.win.value * 100).toFixed(1)}%`

test('side by side has both versions’ values, and each row’s name once', () => {
  const texts = textsIn(drawPicture(sideBySide(pass, TIER_1), STEAM).svg)
  expect(texts).toEqual(
    expect.arrayContaining([
      '1.0',
      '1.1',
      'Win rate',
      ...[...pass.before.results, ...pass.after.results].map(percent),
    ]),
  )
  expect(texts.filter((text) => text === 'Iron Sword')).toHaveLength(1)
  expect(texts.filter((text) => text === 'Wolf')).toHaveLength(2)
})

test('a card has the item’s changes and each matchup’s step', () => {
  const texts = textsIn(
    drawPicture(
      itemCard(pass, { effects: new Map(), resolved: [] }, { board: 'gear', list: 'weapons', id: 'sword' }),
      STEAM,
    ).svg,
  )
  const step = `${percent(pass.before.results[0])} → ${percent(pass.after.results[0])}`
  expect(texts).toEqual(expect.arrayContaining(['Iron Sword', '• damage 12 → 16', 'Wolf', 'Golem', step]))
})

test('the same chart is the same text every time', () => {
  expect(drawPicture(deltaHeatmap(pass, TIER_1), STEAM).svg).toBe(
    drawPicture(deltaHeatmap(pass, TIER_1), STEAM).svg,
  )
})

test.each(Object.keys(PICTURE_SIZES))('a small chart keeps the size for %s', (name) => {
  const { width, height } = PICTURE_SIZES[name]
  const picture = drawPicture(rowRanking(pass, TIER_1), { ...STEAM, size: PICTURE_SIZES[name] })
  expect(picture).toMatchObject({ width, height, enlarged: false })
})

test('a large chart grows until every name and cell is drawn', () => {
  const ids = (word, count) => Array.from({ length: count }, (_, at) => `${word} number ${at}`)
  const [weapons, enemies] = [ids('Weapon', 45), ids('Enemy', 70)]
  const results = weapons.flatMap((weapon) =>
    enemies.map((enemy) => ({ ...pass.after.results[0], row: weapon, column: enemy })),
  )
  const picture = drawPicture(afterHeatmap({ ...pass, after: { ...pass.after, results } }, TIER_1), STEAM)
  expect(picture.enlarged).toBe(true)
  expect(textsIn(picture.svg)).toEqual(expect.arrayContaining([...weapons, ...enemies]))
  expect(picture.svg.match(/<path /g).length).toBeGreaterThanOrEqual(45 * 70)
})

test('control characters never reach the XML', () => {
  const { svg } = drawPicture(deltaHeatmap(pass, TIER_1), { ...STEAM, title: 'Twig\u001b\ud800 🗡' })
  expect(textsIn(svg)[0]).toBe('Twig   🗡')
})

test.each(['A long title '.repeat(12), '長い題名'.repeat(30)])(
  'a long title wraps, and loses nothing',
  (title) => {
    const lines = wrapText(title, 19, 400)
    expect(Math.max(...lines.map((line) => textWidth(line, 19)))).toBeLessThanOrEqual(400)
    expect(lines.join('').replaceAll(' ', '')).toBe(title.replaceAll(' ', ''))
  },
)
