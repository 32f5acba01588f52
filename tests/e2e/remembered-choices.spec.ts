/** What a screen keeps must give way once its project, board, counter or row has gone. */
import type { Page } from '@playwright/test'
import { skirmish } from '../core/tune/skirmish'
import { PARTY_GAME } from '../support/party-game'
import { command, setValue } from './bridge'
import { cell, openTab, saved } from './editors'
import { cellAt, goTo, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, scratchProject, test } from './support'

const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true })
const chosen = (page: Page, name: string) => select(page, name).locator(':checked')
const choose = (page: Page, name: string, label: string) => select(page, name).selectOption({ label })
const button = (within, name: string) => within.getByRole('button', { name, exact: true })

test('nothing that was found, asked or aimed at follows into another project', async ({ launch }) => {
  const weapons = skirmish().weapons.map((weapon) => ({ ...weapon, perks: ['dud'], stats: { weight: 1 } }))
  const perks = [{ id: 'dud', name: 'Dud', effects: [{ on: 'hit', chance: 0, apply: 'stun' }] }]
  const [first, second] = [skirmish({ name: 'First', weapons, perks }), skirmish({ name: 'Second' })]
  const app = await launch({ project: first })
  const { page } = app
  const other = scratchProject(second)
  const open = async (path: string, name: string) => {
    await command(page, 'project.open', { path })
    await expect(page.getByRole('banner')).toContainText(name)
    await sweepDone(page)
  }
  const findings = page.getByRole('button', { name: /^Findings/ })
  const target = page.getByLabel('Target win rate')

  await goTo(page, 'Tune')
  await target.fill('80')
  await target.press('Enter')
  await goTo(page, 'Compare')
  await choose(page, 'Armor', 'Full set: light')
  await choose(page, 'Measure', 'Turns to win')
  await cellAt(page, 'stick', 'wolf').first().click()
  await expect(page.getByRole('region', { name: 'Attribution' })).toBeVisible()
  await goTo(page, 'Heatmap')
  await findings.click()
  await expect(page.getByText('Dud is worth nothing')).toBeVisible()
  const found = await page.getByRole('article').count()

  await open(other, 'Second')
  await expect.soft(findings).toHaveText(`Findings ${found - 1}`)
  await goTo(page, 'Tune')
  await expect.soft(target).toHaveValue('50')
  await goTo(page, 'Compare')
  await expect.soft(page.getByRole('tab', { name: /^Changes/ })).toHaveAttribute('aria-selected', 'true')
  await expect.soft(chosen(page, 'Armor')).toHaveText('Best armor')
  await expect.soft(chosen(page, 'Measure')).toHaveText('Win rate')

  await goTo(page, 'Data')
  await open(app.folder, 'First')
  await goTo(page, 'Data')
  await cell(page, 'Maul', 'stats.weight').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Rename weight…' }).click()
  await open(other, 'Second')
  await expect(page.getByRole('tablist', { name: 'Data', includeHidden: true })).toBeAttached()
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a party game’s screens follow its board, its counters and its goals’ kind of play', async ({
  launch,
}) => {
  const app = await launch({
    project: {
      ...PARTY_GAME,
      rules: { ...PARTY_GAME.rules, counters: { ...PARTY_GAME.rules.counters, rage: { start: 1, max: 5 } } },
      tiers: [...PARTY_GAME.tiers, { tier: 2, level: 4 }],
      curves: [
        {
          id: 'growth',
          points: [
            [1, 0],
            [10, 9],
          ],
        },
      ],
      goals: [
        { id: 'g', rows: 'parties', columns: 'encounters', encounters: ['nest'], play: 'basic', min: 1 },
      ],
    },
  })
  const { page } = app
  await sweepDone(page)

  await test.step('a failed goal opens the battle that failed it', async () => {
    await goTo(page, 'Goals')
    await page.getByRole('button', { name: /Nest/ }).click()
    await expect.soft(page.getByRole('heading', { name: /against Nest/ })).toContainText('Attack only')
  })

  await test.step('a measure gives way once its counter is gone', async () => {
    await goTo(page, 'Compare')
    await choose(page, 'Measure', 'Rage left')
    await goTo(page, 'Tune')
    await page.getByRole('radio', { name: 'One matchup' }).click()
    await choose(page, 'Measure', 'Rage left')
    await setValue(page, ['rules', 'counters'], PARTY_GAME.rules.counters)
    await expect.soft(chosen(page, 'Measure')).toHaveText(/Win rate|Health left/)
    await goTo(page, 'Compare')
    await expect.soft(chosen(page, 'Measure')).toHaveText(/Win rate|Health left/)
  })

  await test.step('tuning aims at the board on screen', async () => {
    await goTo(page, 'Tune')
    await choose(page, 'Encounter', 'Cave')
    await choose(page, 'Who fights whom', 'Parties against gauntlets')
    await expect.soft(chosen(page, 'Gauntlet')).toHaveText('Cellar')
  })

  await test.step('a curve shows what it does to the parties', async () => {
    await goTo(page, 'Curves')
    await expect(page.getByRole('figure', { name: /by level/ })).toContainText('against all gauntlets')
    await button(page.getByRole('figure', { name: /by level/ }), 'Show as a table').click()
    await expect(page.getByRole('figure', { name: /by level/ })).toContainText('The pair')
  })
})

test('a duel’s screens keep to the armor, the cell and the number that were meant', async ({ launch }) => {
  const app = await launch({
    project: {
      ...SMALL_GAME,
      progression: { masteryXp: [0, 100], specialisationXp: [0, 50] },
      goals: [{ id: 'g', weapons: ['knife'], enemies: ['wolf'], tiers: [1], wearing: 'worst', min: 1 }],
    },
  })
  const { page } = app
  await sweepDone(page)

  await test.step('a failed goal opens in the armor that it asks for', async () => {
    await choose(page, 'Armor', 'Worst armor')
    await cellAt(page, 'knife', 'wolf').click()
    await expect(page.locator('.headline')).toHaveAttribute('aria-busy', 'false')
    await expect(page.locator('.headline output')).toHaveText(/%/)
    const inWorst = await page.locator('.headline output').textContent()
    await choose(page, 'Armor', 'Best armor')
    await expect(page.locator('.headline output')).not.toHaveText(inWorst)
    await goTo(page, 'Goals')
    await page.getByRole('button', { name: /Wolf/ }).click()
    await expect.soft(page.locator('.headline output')).toHaveText(inWorst)
  })

  await test.step('Enter picks no cell that has gone from under the cursor', async () => {
    await cellAt(page, 'knife', 'wolf').click()
    await page.keyboard.press('ControlOrMeta+End')
    await page.keyboard.press('Home')
    await setValue(
      page,
      ['weapons'],
      SMALL_GAME.weapons.filter(({ id }) => id !== 'club'),
    )
    await expect(cellAt(page, 'club', 'wolf')).toBeHidden()
    await page.keyboard.press('Enter')
    await expect.soft(page.getByRole('heading', { name: 'Knife against Wolf' })).toBeVisible()
  })

  await test.step('rows that the tier no longer has say what they need', async () => {
    await page.getByRole('radio', { name: 'Armor classes' }).click()
    await setValue(page, ['armor'], [])
    await expect(page.getByText('Give a class a piece for every slot')).toBeVisible()
    await expect(button(page, 'Go to armor')).toBeVisible()
  })

  await test.step('adding a level keeps the XP that was just typed', async () => {
    await goTo(page, 'Data')
    await openTab(page, 'Game')
    const box = page.getByRole('textbox', { name: 'Mastery XP of level 2' })
    await box.fill('300')
    // In one task, as a tap on a busy machine: the box is left and the button pressed before any reply.
    await button(page, 'Add level').evaluate((add: HTMLElement) => (add.focus(), add.click()))
    await saved(app, (doc) => doc.progression.masteryXp).toEqual([0, 300, 600])
  })
})
