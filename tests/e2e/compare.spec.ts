import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { saved, typeInto, openTab } from './editors'
import { cellAt, goTo, percent } from './results'
import { AWKWARD_NAME, SMALL_GAME } from './small-game'
import { cliJson, expect, scratchFolder, test } from './support'

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const entry = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true })
const points = (text: string) => parseFloat(text.replace('−', '-'))

test('a balance pass, from snapshot to restore', async ({ launch }) => {
  const app = await launch({ project: SMALL_GAME })
  const { page } = app

  await test.step('take a snapshot, which equals the working data', async () => {
    await goTo(page, 'Snapshots')
    await expect(page.getByText('No snapshots yet')).toBeVisible()
    await button(page, 'Take a snapshot…').click()
    await button(page, 'Take snapshot').click()
    await expect(page.getByRole('alert')).toHaveText('A snapshot needs a name.')
    await page.getByLabel('Note').fill('As shipped')
    await page.getByLabel('Name').fill('Live')
    await page.keyboard.press('Enter')
    await expect(entry(page, 'Live')).toContainText('As shipped')
    await entry(page, 'Working data').getByRole('button', { name: 'No changes' }).click()
    await expect(cellAt(region(page, 'Difference'), 'knife', 'wolf')).toHaveText('·')
    await expect(page.getByText('The two versions hold the same data.')).toBeVisible()
  })

  await test.step('edit and compare', async () => {
    await goTo(page, 'Data')
    await typeInto(page, AWKWARD_NAME, 'damage', '3-6')
    await openTab(page, 'Enemies')
    await typeInto(page, 'Wolf', 'health', '45')
    await saved(app, (doc) => doc.enemies[0].health).toBe(45)
    await goTo(page, 'Compare')
    await expect(page.getByRole('group', { name: AWKWARD_NAME })).toContainText(/Nerf.*damage 9–14 → 3–6/)
    await expect(page.getByRole('group', { name: 'Wolf' })).toContainText(/Nerf.*health 55 → 45/)
    await app.expectAccessible()
  })

  await test.step('the shares add up to the shift that the command line finds', async () => {
    const { shifts } = await cliJson('compare', `${app.folder}@Live`, app.folder)
    const { before, after } = shifts.find(({ weapon, enemy }) => weapon === 'epee' && enemy === 'wolf')
    await expect(cellAt(region(page, 'Before'), 'epee', 'wolf')).toHaveAccessibleName(
      new RegExp(percent(before)),
    )
    await expect(cellAt(region(page, 'After'), 'epee', 'wolf')).toHaveAccessibleName(
      new RegExp(percent(after)),
    )
    await cellAt(region(page, 'Difference'), 'epee', 'wolf').click()
    await expect(region(page, 'Attribution')).toContainText(`${percent(before)} → ${percent(after)}`)
    const [own, wolfs] = (await page.locator('[data-share]').allTextContents()).map(points)
    expect([own < 0, wolfs > 0]).toEqual([true, true])
    expect(Math.abs(own + wolfs - 100 * (after - before))).toBeLessThan(0.11)
    await app.expectAccessible()
  })

  await test.step('at 200% zoom the explanation comes into view, with the focus', async () => {
    await app.zoom(2)
    await cellAt(region(page, 'Difference'), 'epee', 'wolf').click()
    await expect(page.locator('[data-total]')).toBeInViewport()
    await expect(page.getByRole('tab', { name: 'Why' })).toBeFocused()
    await app.zoom(1)
  })

  await test.step('an edit leads to all that it moved, and a verdict to its causes', async () => {
    await page.getByRole('button', { name: /Wolf health 55 → 45/ }).click()
    await expect(region(page, 'What it moved')).toContainText('Knife against Wolf')
    await expect(region(page, 'What it moved')).not.toContainText('against Bear')
    await page.getByRole('tab', { name: 'Outcome' }).click()
    await expect(region(page, 'Biggest movers')).toContainText(AWKWARD_NAME)
    await app.expectAccessible()
    await page.getByRole('button', { name: `${AWKWARD_NAME} is no longer dominant` }).click()
    await expect(page.getByRole('list', { name: 'Causes' })).toContainText('damage 9–14 → 3–6')
  })

  await test.step('write a reason, and revert the other change', async () => {
    await page.getByRole('tab', { name: 'Changes' }).click()
    await button(page, 'Write a reason for Wolf health').click()
    await page.keyboard.type('The first fight was too long.\n')
    await button(page, `Revert ${AWKWARD_NAME} damage in the working data`).click()
    await saved(app, (doc) => doc.weapons).toEqual(SMALL_GAME.weapons)
    await expect(page.getByRole('group', { name: AWKWARD_NAME })).toBeHidden()
    await expect(page.getByRole('textbox', { name: 'Reason for Wolf health' })).toHaveValue(
      'The first fight was too long.',
    )
    const { changes } = await cliJson('compare', `${app.folder}@Live`, app.folder)
    expect(changes).toMatchObject([{ id: 'wolf', reason: 'The first fight was too long.' }])
  })

  await test.step('a damaged snapshot hides no other, and an item is followed across the rest', async () => {
    writeFileSync(join(app.folder, 'snapshots', 'cut-short.json'), '{ "id": "x", ')
    await goTo(page, 'Snapshots')
    await expect(region(page, 'Timeline')).toContainText(/A snapshot is damaged.*cut-short\.json/)
    await expect(entry(page, 'Working data')).toContainText('Wolf: health 55 → 45')
    await page.getByLabel('Follow').selectOption({ label: 'Against Wolf' })
    await expect(page.getByRole('figure', { name: 'Win rate against Wolf' })).toBeVisible()
    await button(page, 'Show as a table').click()
    await expect(region(page, 'History').getByRole('row')).toHaveText([/Version/, /^Live/, /^Working data/])
    await app.expectAccessible()
  })

  await test.step('pin, open read-only, restore and undo', async () => {
    const live = entry(page, 'Live')
    await live.getByRole('button', { name: 'Pin as baseline' }).click()
    await expect(live.getByText('Baseline', { exact: true })).toBeVisible()
    await live.getByRole('button', { name: 'Open read-only' }).click()
    await expect(page.getByText('which is read-only')).toBeVisible()
    await goTo(page, 'Snapshots')
    await live.getByRole('button', { name: 'Restore' }).click()
    await saved(app, (doc) => doc).toEqual(SMALL_GAME)
    await expect(entry(page, 'Before restoring Live')).toContainText('Wolf: health 55 → 45')
    await app.menu('undo')
    await saved(app, (doc) => doc.enemies[0].health).toBe(45)
    expect(readdirSync(join(app.folder, 'snapshots'))).toHaveLength(3)
  })
})

test('another project, with new, removed and renamed items, in linked heatmaps', async ({ launch }) => {
  const horde = Array.from({ length: 30 }, (_, at) => ({ id: `rat-${at}`, health: 20 + at, damage: '9-15' }))
  const [knife, epee] = SMALL_GAME.weapons
  const ours = {
    ...SMALL_GAME,
    enemies: horde,
    weapons: [{ ...knife, id: 'dirk', formerIds: ['knife'] }, epee, { id: 'axe', name: 'Axe', damage: 9 }],
  }
  const theirs = join(scratchFolder(), 'theirs')
  mkdirSync(theirs)
  writeFileSync(join(theirs, 'balance.json'), JSON.stringify({ ...SMALL_GAME, enemies: horde }))
  const app = await launch({ project: ours })
  const { page } = app
  await goTo(page, 'Compare')
  await app.dialogs.willOpen(join(theirs, 'balance.json'))
  await page.getByRole('combobox', { name: 'Before' }).selectOption({ label: 'Another project…' })

  const difference = region(page, 'Difference')
  await expect(difference.getByRole('rowheader')).toHaveText([
    'Knife',
    AWKWARD_NAME,
    'Axe (new)',
    'Club (removed)',
  ])
  await page.getByRole('combobox', { name: 'Measure' }).selectOption({ label: 'Turns to kill' })
  await expect(cellAt(difference, 'dirk', 'rat-0')).toHaveAccessibleName('Knife against rat-0: 0.0 turns')

  await cellAt(difference, 'dirk', 'rat-1').hover()
  await expect(page.locator('[role=grid][aria-activedescendant$="-0-1"]')).toHaveCount(3)
  await page.mouse.wheel(2000, 0)
  await expect(cellAt(region(page, 'Before'), 'dirk', 'rat-0')).toBeHidden()
  await expect(cellAt(region(page, 'After'), 'dirk', 'rat-15')).toBeVisible()

  await button(page, 'Export chart').click()
  await page.getByRole('menuitem', { name: 'Side by side…' }).click()
  await expect(page.getByRole('dialog')).toContainText('Axe (new)')
})
