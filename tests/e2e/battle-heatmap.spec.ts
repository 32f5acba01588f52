import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PARTY_GAME } from '../support/party-game'
import { cellAt, cellValues, goTo, percent, sweepDone } from './results'
import { cliJson, expect, test } from './support'

test('the heatmap takes any board, measure and kind of play', async ({ launch }) => {
  const app = await launch({ project: PARTY_GAME })
  const { page } = app
  const select = (name) => page.getByRole('combobox', { name, exact: true })
  const choose = (name, label) => select(name).selectOption({ label })
  const settled = () =>
    expect(page.getByRole('region', { name: 'Heatmap' })).toHaveAttribute('aria-busy', 'false', {
      timeout: 60_000,
    })
  const battle = (...flags) => cliJson('battle', app.folder, '--ours', 'pair', '--theirs', 'nest', ...flags)
  const nest = async () => (await cellValues(page))['pair nest']
  await sweepDone(page)

  await test.step('a party game opens on its battles, with no word of gear', async () => {
    await expect(select('Who fights whom').locator(':checked')).toHaveText('Parties against encounters')
    await expect(page.getByRole('region', { name: 'Heatmap' })).not.toContainText(/armor|weapon/i)
    await app.expectAccessible()
  })

  await test.step('counters left and Attack only agree with the command line', async () => {
    const { fighters } = await battle()
    await choose('Measure', 'Mana left')
    await expect.poll(nest).toBe(fighters.reduce((sum, { counters }) => sum + counters.mana, 0).toFixed(1))
    await choose('Measure', 'Win rate')
    await choose('Play', 'Attack only')
    const { win } = await battle('--play', 'basic')
    await settled()
    await expect.poll(nest).toBe(percent(win))
    await choose('Play', 'Written tactics')
  })

  await test.step('a battle that leaves something out is marked, with why', async () => {
    const file = join(app.folder, 'balance.json')
    const game = JSON.parse(readFileSync(file, 'utf8'))
    game.encounters.find(({ id }) => id === 'nest').unmodelled = ['More rats come in turn 3']
    writeFileSync(file, JSON.stringify(game))
    await expect(cellAt(page, 'pair', 'nest')).toContainText('≈', { timeout: 60_000 })
    await expect(page.getByRole('gridcell').filter({ hasText: '≈' })).toHaveCount(game.parties.length)
    // The columns find their order when the last cell is sharp.
    await settled()
    await cellAt(page, 'pair', 'nest').hover()
    await expect(page.getByRole('tooltip')).toContainText('More rats come in turn 3')
    await goTo(page, 'Verdicts')
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('More rats come in turn 3')
  })

  await test.step('a roster fights itself', async () => {
    await choose('Who fights whom', 'Heroes against each other')
    await expect(page.getByRole('tab', { name: /As opponents/ })).toBeVisible({ timeout: 60_000 })
    await sweepDone(page)
    await goTo(page, 'Heatmap')
    await choose('Measure', 'Win rate')
    const { tiers } = await cliJson('run', app.folder, '--rows', 'heroes', '--columns', 'heroes')
    const cell = tiers[0].cells.find(({ win }) => win > 0.1 && win < 0.9)
    await expect
      .poll(async () => (await cellValues(page))[`${cell.row} ${cell.column}`])
      .toBe(percent(cell.win))
  })
})
