import { cell, typeKeys } from '../e2e/editors'
import { cellAt, goTo, sweepDone } from '../e2e/results'
import { examplePath, expect, test } from '../e2e/support'
import { prepare, shoot, SOLVING } from './shoot'

test('the pictures of a duel game', async ({ launch }) => {
  const app = await launch({ project: examplePath() })
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  await prepare(app)
  await sweepDone(page)
  await button('No tour, thanks').click()
  await shoot('heatmap', page)

  await cellAt(page, 'rebar-maul', 'toll-keeper').click()
  await page.getByRole('tab', { name: 'Shot', exact: true }).click()
  await expect(button('Throw again')).toBeVisible(SOLVING)
  await shoot('why', page)

  await goTo(page, 'Goals')
  await expect(page.getByText('Passed').first()).toBeVisible(SOLVING)
  await shoot('goals', page)

  await page.getByRole('main').getByRole('button', { name: 'Tune', exact: true }).first().click()
  await button('Find proposals').click()
  await expect(page.getByText('Proposal 1')).toBeVisible(SOLVING)
  await expect(button('Find proposals')).toBeEnabled(SOLVING)
  await shoot('tune', page)

  await goTo(page, 'Notes')
  await expect(button('Save notes…')).toBeEnabled(SOLVING)
  await shoot('notes', page)

  await app.resize(1440, 810)
  await goTo(page, 'Compare')
  await page.getByRole('combobox', { name: 'Before' }).selectOption({ label: 'First playable' })
  await page.getByRole('tab', { name: 'Outcome' }).click()
  await page.getByRole('region', { name: 'Biggest shifts' }).getByRole('button').first().click(SOLVING)
  await expect(page.locator('[data-total]')).toBeVisible(SOLVING)
  await shoot('compare', page)

  await prepare(app)
  await goTo(page, 'Data')
  await cell(page, 'Kitchen Knife', 'damage').click()
  await cell(page, 'Lead Pipe', 'damage').click({ modifiers: ['Shift'] })
  await typeKeys(page, '*1.2\n')
  await expect(cell(page, 'Machete', 'change')).toHaveText(/^\+/, SOLVING)
  await sweepDone(page)
  await shoot('data', page)
})
