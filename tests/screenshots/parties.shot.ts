import { cell, openTab } from '../e2e/editors'
import { cellAt, goTo, sweepDone } from '../e2e/results'
import { examplePath, expect, test } from '../e2e/support'
import { prepare, shoot, SOLVING } from './shoot'

test('the pictures of a party game', async ({ launch }) => {
  const app = await launch({ project: examplePath('lantern-road') })
  const { page } = app
  await prepare(app)
  await sweepDone(page)
  await cellAt(page, 'lantern-bearers', 'bog-mothers-pool').click()
  await expect(page.getByRole('row', { name: /Lamplighter/ })).toBeVisible(SOLVING)
  await shoot('battle', page)

  await goTo(page, 'Data')
  await openTab(page, 'Heroes')
  await cell(page, 'Lamplighter', 'name').click()
  await expect(page.getByText(/use Mend/).first()).toBeVisible()
  await shoot('tactics', page)
})
