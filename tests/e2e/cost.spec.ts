import { easyGame, GOLEM, TROLL, VIPER } from '../support/easy-game'
import { cellAt, goTo, sweepDone } from './results'
import { expect, test } from './support'

const trolls = [1, 2, 3].map((count) => ({ ...TROLL, id: `troll${count}`, name: `Troll ${count}` }))

test('a game that is meant to be won is read by what its fights cost', async ({ launch }) => {
  const app = await launch({ project: easyGame({ enemies: [GOLEM, VIPER, ...trolls] }) })
  const { page } = app
  const measure = page.getByRole('combobox', { name: 'Measure' })
  await sweepDone(page)

  await test.step('the heatmap opens on health left, and tells a draw from a defeat', async () => {
    await expect(cellAt(page, 'dagger', 'troll1')).toHaveText('80.0%')
    await expect(cellAt(page, 'dagger', 'golem')).toHaveText('draw')
    await cellAt(page, 'sword', 'troll1').click()
    await expect(page.getByRole('status', { name: 'Health left' })).toHaveText('90.0%')
  })

  await test.step('a quick defeat sorts after every win', async () => {
    await measure.selectOption({ label: 'Fight length' })
    await expect(cellAt(page, 'dagger', 'viper')).toHaveText('(1.0)')
    await expect(cellAt(page, 'dagger', 'golem')).toHaveAccessibleName(/over 200 turns, mostly draws/)
    await expect(page.locator('[data-row=dagger] [role=gridcell]').first()).toHaveText('3.0')
  })

  await test.step('the verdicts name their measure, which the designer can choose', async () => {
    await goTo(page, 'Verdicts')
    const summary = page.getByRole('region', { name: 'Summary' })
    await expect(summary).toContainText('Sword is dominant: among the best by health left against 4 of the 4')
    await app.expectAccessible()
    await summary.getByRole('combobox', { name: 'Judge by' }).selectOption({ label: 'Win rate' })
    await expect(summary).toContainText('Sword is dominant: among the best by win rate against 1 of the 1')
    await expect.poll(() => app.saved().verdicts).toEqual({ measure: 'win' })
  })
})
