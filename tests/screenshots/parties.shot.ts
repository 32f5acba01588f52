import { cell, openTab, paste, pick, typeKeys } from '../e2e/editors'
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

  await page.getByRole('radio', { name: 'The Mines' }).click()
  await page.getByRole('tab', { name: /^Findings/ }).click()
  await expect(page.getByText('Feint is never worth using')).toBeAttached(SOLVING)
  await shoot('party-findings', page)
  await page
    .getByRole('article', { name: /difficulty spike/ })
    .getByRole('button', { name: 'What if' })
    .click()
  await expect(page.locator('[data-done=true]')).toBeVisible(SOLVING)
  await shoot('party-what-if', page, page.getByRole('dialog'))
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Close the panel' }).click()

  await goTo(page, 'Data')
  await openTab(page, 'Heroes')
  await cell(page, 'Lamplighter', 'name').click()
  await expect(page.getByText(/use Mend/).first()).toBeVisible()
  await shoot('tactics', page)
})

test('the picture of a first battle, built as the guide says', async ({ launch }) => {
  const app = await launch({ project: { name: 'My game', rules: { preset: 'd20' } } })
  const { page } = app
  async function add(tab, noun, typed) {
    await openTab(page, tab)
    await page.getByRole('button', { name: `Add ${noun}`, exact: true }).click()
    await expect(cell(page, `new-${noun}`)).toBeVisible()
    await typeKeys(page, `${typed}\n`)
    await cell(page, typed.split('\t')[0]).click()
  }
  await prepare(app)
  await goTo(page, 'Data')
  await add('Heroes', 'hero', 'Knight\t40\t1d8+3\t5\t16')
  await add('Heroes', 'hero', 'Cleric\t30\t1d6+1\t4\t14')
  await add('Enemies', 'enemy', 'Rat\t1\t11\t1d6+1\t4\t11')
  await add('Parties', 'party', 'Pair')
  for (const hero of ['Knight', 'Cleric']) await pick(page, 'Add member', hero)
  await add('Encounters', 'encounter', 'Nest')
  await cell(page, 'Nest', 'members').click()
  await paste(app, '6 x Rat')
  await expect(cell(page, 'Nest', 'members')).toHaveText('6 × Rat')
  await openTab(page, 'Heroes')
  await cell(page, 'Cleric').click()
  await pick(page, 'Use a skill', 'Mend')
  await sweepDone(page)
  await shoot('first-battle', page)
})
