import type { Locator, Page } from '@playwright/test'
import { skirmish } from '../core/tune/skirmish'
import { keyboardFaults, layoutFaults } from './audit'
import { furnish, PLACES } from './places'
import { goTo, sweepDone } from './results'
import { expect, scratchProject, test } from './support'

const { weapons, enemies } = skirmish()
const GAME = skirmish({
  tiers: [{ tier: 1 }, { tier: 2, level: 5 }],
  weapons: weapons.map((weapon) => ({ ...weapon, tier: 'all', perks: ['keen'] })),
  enemies: enemies.map((enemy) => ({ ...enemy, tier: 'all' })),
  perks: [{ id: 'keen', name: 'Keen', text: 'Gain 1 accuracy.', effects: [{ stat: 'accuracy', add: '$1' }] }],
  weaponClasses: [{ id: 'blades', name: 'Blades', mastery: [{ level: 1, accuracy: 1 }] }],
  goals: [{ id: 'variety', kind: 'noDominant' }],
})

/** One run names every place that is at fault. */
const softly = expect.configure({ soft: true, timeout: 10_000 })
const settled = (page: Page) => expect(page.locator('[aria-busy=true], .stale')).toHaveCount(0)

/** A curve's table is its list of points, and the overview's is one of the heatmap's displays. */
async function chartsWithoutTable(page: Page) {
  const charts = page.locator('[role=img]:has(canvas)')
  const hasTable = 'figure:has([aria-label="Show as a table"]) *, .overview *, .curves .plot *'
  return charts.evaluateAll(
    (all, ways) => all.filter((it) => !it.matches(ways)).map((it) => it.ariaLabel),
    hasTable,
  )
}

test('every screen and dialog passes axe, fits, and works by keyboard, also at 200% zoom', async ({
  launch,
}) => {
  test.slow()
  const folder = scratchProject(GAME)
  await furnish(folder)
  const app = await launch({ folder })
  const { page } = app
  const layer = page.locator('[role=dialog], [role=menu]').last()
  const railEnd = page.getByRole('navigation').getByRole('button').last()
  await sweepDone(page)

  for (const [index, [name, open]] of PLACES.entries()) {
    await test.step(name, async () => {
      await open(app)
      await page.mouse.move(0, 0)
      await settled(page)
      const isLayer = await layer.isVisible()
      const whole = isLayer ? layer : page.locator('#app')
      await app.expectAccessible()
      softly(await chartsWithoutTable(page), name).toEqual([])
      await softly.poll(() => layoutFaults(whole), { message: `${name} at 1280 × 720` }).toEqual([])

      await app.zoom(2)
      await settled(page)
      await softly.poll(() => layoutFaults(whole), { message: `${name} at 200%` }).toEqual([])
      // The frame round the screens is the same everywhere, so it is walked once.
      if (isLayer || index === 0 || name === 'Start') softly(await keyboardFaults(whole), name).toEqual([])
      else softly(await keyboardFaults(page.getByRole('main'), railEnd), name).toEqual([])
      if (isLayer) {
        await page.keyboard.press('Escape')
        await expect(layer).toBeHidden()
        await softly(page.locator(':focus'), `the focus comes back from ${name}`).toHaveCount(1)
      }
      await app.zoom(1)
    })
  }
})

test('the arrow keys choose within radio groups and tabs', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  await sweepDone(page)

  async function expectArrowsToChoose(group: Locator) {
    const choices = group.locator('[role=radio], [role=tab]')
    const chosen = group.locator('[aria-checked=true], [aria-selected=true]')
    await choices.first().click()
    for (const [key, index] of [
      ['ArrowRight', 1],
      ['ArrowLeft', 0],
    ] as const) {
      // The library chooses a radio button only while the key is still down.
      await page.keyboard.down(key)
      await expect(choices.nth(index).and(chosen)).toBeFocused()
      await page.keyboard.up(key)
    }
  }

  await expectArrowsToChoose(page.getByRole('radiogroup', { name: 'Tier' }))
  await goTo(page, 'Data')
  await expectArrowsToChoose(page.getByRole('tablist').first())
})

test('the audit finds what is cut off, covered, or out of the keyboard’s reach', async ({ launch }) => {
  const { page } = await launch()
  await page.getByRole('button', { name: 'New project…' }).click()
  const dialog = page.getByRole('dialog')
  const spoil = (name: string, style: object, tabIndex = 0) =>
    dialog.getByRole('button', { name }).evaluate(
      (it, by) => {
        Object.assign(it.style, by.style)
        it.tabIndex = by.tabIndex
      },
      { style, tabIndex },
    )
  await spoil('Cancel', { translate: '60px' }, -1)
  await spoil('Close', { translate: '2000px', outline: 'none' })
  expect(await layoutFaults(dialog)).toEqual([
    expect.stringMatching(/"Close" is cut off/),
    expect.stringMatching(/"Cancel" overlaps .*"Create project"/),
  ])
  expect(await keyboardFaults(dialog)).toEqual([
    expect.stringMatching(/out of sight .*"Close"/),
    expect.stringMatching(/No sign of focus .*"Close"/),
    expect.stringMatching(/cannot reach .*"Cancel"/),
  ])
})
