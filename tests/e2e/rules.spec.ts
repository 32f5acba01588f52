import type { Page } from '@playwright/test'
import { fill, saved } from './editors'
import { cellAt, goTo, percent, sweepDone } from './results'
import { cliJson, expect, test } from './support'

const GAME = {
  format: 1,
  rules: { preset: 'graze' },
  tiers: [{ tier: 1, accuracy: 45 }],
  weapons: [
    { id: 'sword', name: 'Sword', damage: '18-24' },
    { id: 'mace', name: 'Mace', damage: '14-20', perks: ['daze'] },
  ],
  enemies: [{ id: 'brigand', name: 'Brigand', health: 70, accuracy: 55, damage: '14-20' }],
  perks: [{ id: 'daze', effects: [{ on: 'hit', apply: 'stun', chance: 0.5 }] }],
}

const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click()
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })

test('the charts, the sample shot and the sweep follow the rules', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  const ratio = page.getByRole('figure', { name: 'Ratio of mean damage' })
  const cell = cellAt(page, 'sword', 'brigand')
  async function sweptWin() {
    const { win } = await cliJson('duel', app.folder, '--weapon', 'sword', '--enemy', 'brigand')
    await expect(cell).toHaveAccessibleName(new RegExp(`: ${percent(win)}`))
    return win
  }
  await sweepDone(page)
  const atFirst = await sweptWin()
  await goTo(page, 'Rules')

  await test.step('an overlay shows where the two differ', async () => {
    await page.getByLabel('Overlay').selectOption({ label: 'Percent to hit' })
    await expect(ratio).toContainText(
      /Equal from 50 to 95\. At most 3\.25 times, at 5\..*Level at −46\. No miss from 100/,
    )
    await app.expectAccessible()
    await page.getByRole('button', { name: 'Its constants' }).click()
    await page.getByRole('slider', { name: 'Overlaid highest' }).fill('80')
    await expect(ratio).toContainText('Equal from 50 to 80.')
    await page.keyboard.press('Escape')
  })

  await test.step('the charts follow a drag, and the sweep its end', async () => {
    const { x, y, width, height } = await page.getByRole('slider', { name: 'offset' }).boundingBox()
    await page.mouse.move(x + width / 2, y + height / 2)
    await page.mouse.down()
    await page.mouse.move(x + width / 4, y + height / 2, { steps: 6 })
    const offset = Number(await page.getByRole('slider', { name: 'offset' }).inputValue())
    expect(offset).toBeLessThan(-15)
    await expect(ratio).toContainText(`No miss from ${100 - offset} up`)
    expect(app.saved().rules.constants).toBeUndefined()
    await page.mouse.up()
    await saved(app, (doc) => doc.rules.constants).toEqual({ offset })
    await openTab(page, 'Whole game')
    expect(await sweptWin()).not.toBeCloseTo(atFirst, 2)
    await page.getByRole('button', { name: /^Reset constants/ }).click()
    await saved(app, (doc) => doc.rules).toEqual(GAME.rules)
  })

  await test.step('the sample shot is worked as a formula is typed', async () => {
    await openTab(page, 'Sample shot')
    await box(page, 'Damage').fill('x * multiplier + 777')
    await expect(page.getByRole('tabpanel')).toContainText('777')
    await box(page, 'Damage').fill('x * multiplyer')
    await expect(page.getByRole('group', { name: 'Damage', exact: true })).toContainText('Did you mean')
    await expect(page.getByRole('tabpanel')).toContainText('777')
    await app.expectAccessible()
    await fill(page, 'Damage', 'x * multiplier + 12')
    await saved(app, (doc) => doc.rules.damage).toBe('x * multiplier + 12')
    await openTab(page, 'Whole game')
    expect(await sweptWin()).not.toBeCloseTo(atFirst, 2)
  })

  await test.step('one click compares the whole game', async () => {
    await openTab(page, 'Charts')
    await page.getByRole('button', { name: 'Compare the whole game' }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Compare')
    await expect(page.getByRole('gridcell', { name: /^Mace against Brigand: \+/ }).first()).toBeVisible()
  })
})

test('a game with no rows can be given every kind of rule', async ({ launch }) => {
  const app = await launch({ project: { format: 1, rules: { preset: '2d10' } } })
  const { page } = app
  await goTo(page, 'Rules')
  await page.getByLabel('Start from').selectOption({ label: 'Percent to hit' })
  await page.getByRole('switch', { name: 'halveDefense' }).click()
  for (const [noun, name] of Object.entries({
    roll: 'luck',
    outcome: 'lucky',
    counter: 'rage',
    slot: 'ring',
    stat: 'speed',
  })) {
    await fill(page, `Add ${noun}`, name)
    await expect(box(page, `Add ${noun}`)).toHaveValue('')
  }
  await fill(page, 'Chance of lucky', 'luck == 6')
  await fill(page, 'Name of roll 1', 'omen')
  await fill(page, 'Tempo', '1 + self.speed')
  await fill(page, 'Initiative', 'player')
  await saved(app, (doc) => doc.rules).toMatchObject({
    preset: 'capped',
    constants: { halveDefense: 0 },
    rolls: { omen: 'd6' },
    outcomes: [{ name: 'lucky', chance: 'omen == 6' }, { name: 'normal' }],
    counters: { rage: { max: 5 } },
    slots: ['head', 'body', 'ring'],
    stats: ['fatigue', 'speed'],
    tempo: '1 + self.speed',
    initiative: 'player',
  })
  const outcomes = page.getByRole('figure', { name: 'Outcome chances' })
  await outcomes.getByRole('button', { name: 'Show as a table' }).click()
  await expect(outcomes).toContainText(/lucky.*16\.7%/s)
  await app.expectAccessible()
  await openTab(page, 'Sample shot')
  await expect(page.getByRole('tabpanel')).toContainText('omen')
})
