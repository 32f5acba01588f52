import { PARTY_GAME } from '../support/party-game'
import { cell, inspector, saved } from './editors'
import { cellAt, goTo, percent, sweepDone } from './results'
import { cliJson, expect, test } from './support'

test('a battle is explained, and its best tactics are adopted in one step', async ({ launch }) => {
  const app = await launch({ project: PARTY_GAME })
  const { page } = app
  const panel = page.getByRole('tabpanel', { name: 'Matchup' })
  const headline = panel.getByRole('status', { name: 'Win rate' })
  const row = (name) => panel.getByRole('row', { name }).first()
  const open = async (name) => {
    await panel.getByRole('tab', { name, exact: true }).click()
    await expect(panel.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 120_000 })
    await app.expectAccessible()
  }
  const written = await cliJson('battle', app.folder, '--ours', 'pair', '--theirs', 'nest')

  await sweepDone(page)
  await cellAt(page, 'pair', 'nest').click()
  await expect(headline).toHaveText(percent(written.win))
  await open('Fighters')
  await expect(row(/Rat 6/)).toBeVisible()
  await open('Turns')
  await expect(panel).toContainText('Health, turn by turn')
  await open('Worth')
  await expect(row(/Chant/)).toContainText('−')
  await open('Levels')
  await expect(row(/Strays/)).toContainText('1')

  await open('Replay')
  await panel.getByRole('button', { name: /Knight falls/ }).click()
  await expect(panel.getByRole('listitem').filter({ hasText: /^Knight/ })).toContainText('down')
  await panel.getByRole('slider', { name: 'Step' }).press('End')
  await expect(panel.getByRole('region', { name: 'This step' })).toContainText('The battle is lost.')

  await open('Play')
  const best = await row(/Best found/)
    .locator('strong')
    .innerText()
  await panel.getByRole('button', { name: 'Adopt these tactics' }).click()
  await expect(headline).toHaveText(best)
  await saved(app, (doc) => Array.isArray(doc.parties[0].members[1].moves)).toBe(true)

  await goTo(page, 'Data')
  await cell(page, 'Cleric').click()
  await expect(inspector(page)).toContainText('not used where it has other tactics: in The pair')
})
