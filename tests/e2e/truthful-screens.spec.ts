import type { Page } from '@playwright/test'
import { skirmish } from '../core/tune/skirmish'
import { command, setValue } from './bridge'
import { cell, openTab, saved } from './editors'
import { cellAt, cellValues, goTo, sweepDone } from './results'
import { SMALL_GAME } from './small-game'
import { expect, test } from './support'

const button = (within, name: string) => within.getByRole('button', { name, exact: true })
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true })
const entry = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true })
const edit = (page: Page, ...changes) => command(page, 'project.edit', { label: 'Edit', changes })
const shownTier = (page: Page) => page.getByRole('banner').getByRole('radio', { checked: true })

test('goals, proposals and what-if say what is so, as the data changes under them', async ({ launch }) => {
  const { weapons, enemies } = skirmish()
  const app = await launch({
    project: skirmish({
      tiers: [{ tier: 1 }, { tier: 2, name: 'Depths' }],
      weapons: weapons.map((weapon) => ({ ...weapon, tier: 'all' })),
      armor: [{ ...skirmish().armor[0], tier: 'all' }],
      enemies: [
        enemies[0],
        { ...enemies[1], tier: 2 },
        { ...enemies[0], id: 'rat', name: 'Rat', health: 'lots', tags: ['small'] },
        { ...enemies[0], id: 'bat', tags: ['small'] },
      ],
      goals: [
        { id: 'boss', name: 'A fair boss', min: 0.7, max: 0.8, enemyTags: ['boss'] },
        { id: 'small', name: 'Small fry', min: 0, enemyTags: ['small'] },
      ],
    }),
  })
  const { page } = app

  await test.step('a goal is not judged while one of its enemies is in error', async () => {
    await goTo(page, 'Goals')
    await expect(card(page, 'Small fry')).toContainText(/Not judged.*An error keeps Rat out/)
    await setValue(page, ['enemies', 2, 'health'], 10)
    await expect(card(page, 'Small fry')).toContainText('Passed')
  })

  await test.step('the form saves to its own goal after they swap places', async () => {
    await button(card(page, 'Small fry'), 'Edit the goal').click()
    await page.getByLabel('Note').fill('Mine')
    await setValue(page, ['goals'], app.saved().goals.toReversed())
    await saved(app, (doc) => doc.goals[0].id).toBe('small')
    await button(page, 'Save the goal').click()
    await saved(app, (doc) => doc.goals.map(({ id, note }) => [id, note])).toEqual([
      ['small', 'Mine'],
      ['boss', undefined],
    ])
  })

  await test.step('a proposal opens on its tier, and is Applied only while it is', async () => {
    await expect(page.locator('.status.stale')).toHaveCount(0)
    await button(card(page, 'A fair boss'), 'Tune').click()
    await button(page, 'Find proposals').click()
    await button(card(page, 'Proposal 1'), 'Open in Compare').click()
    await expect(shownTier(page)).toHaveText('Depths')
    await goTo(page, 'Tune')
    await button(card(page, 'Proposal 1'), 'Apply').click()
    await expect(card(page, 'Proposal 1')).toContainText('Applied')
    await app.menu('undo')
    await expect(button(card(page, 'Proposal 1'), 'Apply')).toBeEnabled()
    await setValue(page, ['enemies', 0, 'health'], 19)
    await expect(page.getByText('The data has changed since this search')).toBeVisible()
    await expect(page.getByText('Applied')).toBeHidden()
  })

  await test.step('the palette goes to the tier of what it finds', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Find anything' }).fill('Rat')
    await page.keyboard.press('Enter')
    await expect(shownTier(page)).toHaveText('Tier 1')
  })

  await test.step('what-if refuses a value in error, follows its row, and undoes', async () => {
    const dialog = page.getByRole('dialog', { name: 'What if' })
    const take = async (label: string) => {
      await expect(dialog.locator('[data-done=true]')).toBeVisible()
      await dialog.getByLabel('Value of Rat health').selectOption({ label })
      await button(dialog, 'Take it').click()
    }
    const health = () => saved(app, (doc) => doc.enemies.find(({ name }) => name === 'Rat').health)
    await openTab(page, 'Enemies')
    await cell(page, 'Rat', 'health').click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'What if…' }).click()
    await dialog.getByLabel('Rat health: from').fill('-10')
    await page.keyboard.press('Tab')
    await take('0')
    await expect(dialog.getByRole('status')).toContainText('Did not set Rat health')
    await edit(page, { op: 'insert', path: ['enemies', 0], value: { id: 'imp', health: 7, damage: 1 } })
    await saved(app, (doc) => doc.enemies[0].id).toBe('imp')
    await health().toBe(10)
    await take('15')
    await health().toBe(15)
    await page.keyboard.press('ControlOrMeta+z')
    await health().toBe(10)
    await expect(dialog.getByRole('status')).toHaveText('Click the plot to take a value.')
  })
})

test('the panel explains the number in its cell, whatever the gear', async ({ launch }) => {
  const { page } = await launch({ project: SMALL_GAME })
  const headline = page.locator('.headline output').first()
  const agrees = async (key: string) =>
    expect.poll(async () => (await headline.textContent()) === (await cellValues(page))[key]).toBe(true)
  await sweepDone(page)
  await cellAt(page, 'knife', 'wolf').click()
  await agrees('knife wolf')
  const best = await headline.textContent()
  for (const label of ['Worst armor', 'Average armor']) {
    await page.getByLabel('Armor', { exact: true }).selectOption({ label })
    await expect(headline).not.toHaveText(best)
    await agrees('knife wolf')
  }
  await page.getByRole('radio', { name: 'Armor classes' }).click()
  await page.getByLabel('Weapon', { exact: true }).selectOption({ label: 'All weapons averaged' })
  await cellAt(page, 'light', 'bandit').click()
  await agrees('light bandit')
  await expect(page.locator('.matchup .summary')).toHaveText('Cap, Vest')
})

test('Compare reverts one change at a time, and starts from the snapshot restored', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app
  const before = page.getByRole('combobox', { name: 'Before' }).locator('option:checked')
  await sweepDone(page)
  await command(page, 'snapshots.take', { name: 'Live', note: '' })
  await edit(page, ...[0, 1, 2].map((at) => ({ op: 'set', path: ['enemies', at, 'health'], value: 40 })))
  await goTo(page, 'Compare')

  await test.step('a double click reverts one', async () => {
    await expect(before).toHaveText('Live')
    await expect(page.locator('[data-compare=done]')).toBeVisible()
    const { x, y } = await page.getByRole('button', { name: /^Revert Wolf/ }).boundingBox()
    await page.mouse.click(x + 5, y + 5)
    await expect(page.getByRole('tab', { name: 'Changes 2' })).toBeVisible()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await setValue(page, ['enemies', 2, 'health'], 'lots')
    await saved(app, (doc) => doc.enemies.map(({ health }) => health)).toEqual([55, 40, 'lots'])
  })

  await test.step('a row in error is not called removed', async () => {
    await expect(page.getByRole('region', { name: 'Difference' })).toContainText('Bandit (in error after)')
    await expect(page.getByRole('group', { name: 'Bear' })).toContainText('Nerf')
    await expect(page.getByRole('group', { name: 'Bandit' }).locator('.effect')).toBeHidden()
  })

  await test.step('restore, rename, delete and undo', async () => {
    await goTo(page, 'Snapshots')
    await button(entry(page, 'Live'), 'Restore').click()
    await expect(entry(page, 'Before restoring Live')).toBeVisible()
    await button(entry(page, 'Live'), 'Rename…').click()
    await page.getByRole('dialog').getByLabel('Name').fill('Shipped')
    await page.keyboard.press('Enter')
    await button(entry(page, 'Before restoring Live'), 'Restore').click()
    await expect(entry(page, 'Before restoring earlier work')).toBeVisible()
    await goTo(page, 'Compare')
    await expect(before).toHaveText('Shipped')
    await goTo(page, 'Snapshots')
    await button(entry(page, 'Shipped'), 'Delete').click()
    await expect(entry(page, 'Shipped')).toBeHidden()
    await button(page.locator('.toast', { hasText: 'Deleted' }), 'Undo').click()
    await expect(entry(page, 'Shipped')).toBeVisible()
  })
})
