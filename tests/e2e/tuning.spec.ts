import type { Page } from '@playwright/test'
import { skirmish } from '../core/tune/skirmish'
import { layoutFaults } from './audit'
import { cell, openTab, saved } from './editors'
import { cellAt, goTo, sweepDone } from './results'
import { expect, test } from './support'

const BOSS = { id: 'boss', name: 'A fair boss', min: 0.7, max: 0.8, enemyTags: ['boss'] }

const button = (within, name: string) => within.getByRole('button', { name, exact: true })
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true })
const whatIf = (page: Page) => page.getByRole('dialog', { name: 'What if' })

test('from a finding, through what-if and a proposal, to a passed goal', async ({ launch }) => {
  const app = await launch({ project: skirmish({ goals: [BOSS] }) })
  const { page } = app
  const dialog = whatIf(page)
  const plotted = () => expect(dialog.locator('[data-done=true]')).toBeVisible()
  await sweepDone(page)

  await test.step('the failed goal is marked, and heads the findings', async () => {
    await expect(cellAt(page, 'maul', 'ogre')).toHaveAccessibleName(/Fails “A fair boss”/)
    await expect(cellAt(page, 'maul', 'wolf')).not.toHaveAccessibleName(/Fails/)
    await page.getByRole('button', { name: 'Findings' }).click()
    await expect(page.getByRole('article').first()).toContainText(/A fair boss.*Maul against Ogre/)
    await app.expectAccessible()
  })

  await test.step('a finding is dismissed with a note, and restored', async () => {
    await button(card(page, 'Maul is dominant'), 'Dismiss').click()
    await page.getByLabel('Why is it fine?').fill('A late reward')
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.dismissed).toEqual([
      { finding: 'dominant', tier: 1, list: 'weapons', id: 'maul', note: 'A late reward' },
    ])
    await expect(card(page, 'Maul is dominant')).toBeHidden()
    await page.getByRole('radio', { name: 'Dismissed (1)' }).click()
    await button(page, 'Restore').click()
    await page.getByRole('radio', { name: 'Open' }).click()
    await expect(card(page, 'Maul is dominant')).toBeVisible()
  })

  await test.step('what-if plots the boss’s health, and a click takes a value', async () => {
    await button(card(page, 'Not met: A fair boss'), 'What if').click()
    await plotted()
    await app.expectAccessible()
    const plot = dialog.getByRole('img', { name: 'What if Ogre health changed' })
    await plot.click({ position: { x: (await plot.boundingBox()).width * 0.75, y: 100 } })
    await saved(app, (doc) => doc.enemies[1].health).toBeGreaterThan(35)
    await dialog.getByLabel('Value of Ogre health').selectOption({ label: '33' })
    await button(dialog, 'Take it').click()
    await saved(app, (doc) => doc.enemies[1].health).toBe(33)
    await button(dialog, 'Tune from here').click()
  })

  await test.step('a proposal opens in Compare, with its goals', async () => {
    await button(page, 'Suggest').click()
    await button(page, 'Find proposals').click()
    await expect(card(page, 'Proposal 1')).toContainText(/Meets the aim.*Ogre.*FixesA fair boss/)
    await app.expectAccessible()
    await button(card(page, 'Proposal 1'), 'Open in Compare').click()
    await page.getByRole('tab', { name: 'Goals' }).click()
    await expect(page.getByRole('group', { name: 'Goals before and after' })).toContainText(
      /A fair boss\s*Failed\s*Passed/,
    )
  })

  await test.step('applying it passes the goal, and is one undo step', async () => {
    const before = app.saved()
    await goTo(page, 'Tune')
    await button(card(page, 'Proposal 1'), 'Apply').click()
    await goTo(page, 'Goals')
    await expect(card(page, 'A fair boss')).toContainText('Passed')
    await saved(app, (doc) => doc).not.toEqual(before)
    await app.menu('undo')
    await expect(card(page, 'A fair boss')).toContainText('Failed')
    await saved(app, (doc) => doc).toEqual(before)
    await app.expectAccessible()
  })
})

test('goals are written in a form, and any number has a what-if', async ({ launch }) => {
  const app = await launch({ project: skirmish({ goals: [{ ...BOSS, min: 70, max: 'high' }] }) })
  const { page } = app
  const form = page.getByRole('dialog')

  await test.step('a goal in error is mended', async () => {
    await goTo(page, 'Goals')
    await expect(page.getByRole('article')).toContainText(/In error.*fraction from 0 to 1/)
    await button(page, 'Edit the goal').click()
    await expect(button(form, 'Save the goal')).toBeDisabled()
    await form.getByLabel('At least').fill('70')
    await form.getByLabel('At most').fill('80%')
    await app.expectAccessible()
    await button(form, 'Save the goal').click()
    await saved(app, (doc) => doc.goals).toEqual([BOSS])
  })

  await test.step('a new one is judged at once', async () => {
    await button(page, 'Add a goal').click()
    await form.getByLabel('Name').fill('Trash dies fast')
    await form.getByLabel('Measure').selectOption({ label: 'Turns to kill' })
    await form.getByLabel('At least').fill('')
    await form.getByLabel('At most').fill('9')
    await form.getByLabel('Add to enemies').selectOption({ label: 'Wolf' })
    await form.getByLabel('At most').press('Enter')
    await saved(app, (doc) => doc.goals[1]).toEqual({
      id: 'trash-dies-fast',
      name: 'Trash dies fast',
      measure: 'turnsToKill',
      max: 9,
      enemies: ['wolf'],
    })
    await expect(card(page, 'Trash dies fast')).toContainText('Passed')
  })

  await test.step('a cell’s menu leads to a plot, a map and a ranking', async () => {
    const dialog = whatIf(page)
    await goTo(page, 'Data')
    await openTab(page, 'Weapons')
    await cell(page, 'Sword', 'damage').click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'What if…' }).click()
    await expect(dialog.getByRole('figure', { name: 'What if Sword damage changed' })).toBeVisible()
    await button(dialog, 'A second number, for a map').click()
    await page.getByLabel('Find a number').fill('wolf health')
    await page.keyboard.press('Enter')
    await expect(
      dialog.getByRole('figure', { name: 'What if Sword damage and Wolf health changed' }),
    ).toBeVisible()
    await dialog.getByRole('radio', { name: 'Which numbers matter' }).click()
    await expect(dialog.getByRole('figure', { name: 'Which numbers matter most' })).toBeVisible()
    await button(dialog, 'Show as a table').click()
    await expect(dialog.getByRole('row').nth(1)).toContainText('Sword damage')
  })
})

test('the tour leads from the worst finding to a fix, a comparison and a chart, once', async ({ launch }) => {
  const app = await launch({ project: skirmish({ goals: [BOSS] }) })
  const { page } = app
  const tour = page.getByRole('complementary', { name: 'Tour' })
  await button(page, 'New here? Take the tour').click()
  await expect(tour).toContainText('The worst is “Not met: A fair boss”')
  await app.expectAccessible()
  await app.zoom(2)
  await expect.poll(() => layoutFaults(tour)).toEqual([])
  await app.zoom(1)
  await button(tour, 'Next').click()
  await button(card(page, 'Proposal 1'), 'Apply').click()
  await button(tour, 'Next').click()
  await expect(page.getByRole('tab', { name: 'Changes 1' })).toBeVisible()
  await button(tour, 'Next').click()
  await button(tour, 'Export the chart').click()
  await expect(page.getByRole('dialog', { name: /Export/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await button(tour, 'Done').click()
  await expect(tour).toBeHidden()
  await expect(button(page, 'New here? Take the tour')).toBeHidden()
})
