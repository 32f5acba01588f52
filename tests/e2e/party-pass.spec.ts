import { scratchProject } from '../support/files'
import { FAULTY_PARTY_GAME } from '../support/party-game'
import { saved } from './editors'
import { goTo, sweepDone } from './results'
import { cliJson, expect, test } from './support'

const SLOW = { timeout: 120_000 }

test('a party game goes from a finding, through a goal and a proposal, to patch notes', async ({
  launch,
}) => {
  const folder = scratchProject({ ...FAULTY_PARTY_GAME, gauntlets: [] })
  await cliJson('snapshot', folder, '--name', 'Launch')
  const app = await launch({ folder })
  const { page } = app
  const button = (within, name) => within.getByRole('button', { name, exact: true })
  const card = (name) => page.getByRole('article', { name, exact: true })
  await sweepDone(page)

  await test.step('findings name the faults, and one is dismissed', async () => {
    await page.getByRole('button', { name: 'Findings' }).click()
    for (const title of ['Cave is a difficulty spike', 'Flare wins alone', 'Chant is never worth using'])
      await expect(card(title)).toBeVisible(SLOW)
    await button(card('Chant is never worth using'), 'Dismiss').click()
    await page.getByLabel('Why is it fine?').fill('For the story')
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.dismissed).toMatchObject([{ finding: 'idleSkill', id: 'chant' }])

    const findings = page.getByRole('tab', { name: /^Findings/ })
    await expect(page.getByRole('region', { name: 'Findings' })).toHaveAttribute('aria-busy', 'false', SLOW)
    const counted = await findings.textContent()
    await page.getByRole('tab', { name: 'Matchup' }).click()
    await expect(page.getByRole('region', { name: 'Findings' })).toBeHidden()
    await expect(findings).toHaveText(counted)
    await findings.click()
  })

  await test.step('what-if takes a number within a skill’s power', async () => {
    await button(card('Flare wins alone'), 'What if').click()
    const dialog = page.getByRole('dialog', { name: 'What if' })
    await expect(dialog.locator('[data-done=true]')).toBeVisible(SLOW)
    await dialog.getByLabel(/^Value of Flare power/).selectOption({ label: '0.1' })
    await button(dialog, 'Take it').click()
    await saved(app, (doc) => doc.skills[2].power).toBe('attacker.magic * 0.1 + 2')
    await page.keyboard.press('Escape')
  })

  await test.step('a goal on an encounter fails, and a confirmed proposal mends it', async () => {
    await goTo(page, 'Goals')
    await button(page, 'Add a goal').click()
    const form = page.getByRole('dialog')
    await form.getByLabel('Name').fill('A fair ogre')
    await form.getByLabel('At least').fill('60')
    await form.getByLabel('At most').fill('90')
    await form.getByLabel('Add to encounters').selectOption({ label: 'Cave' })
    await button(form, 'Save the goal').click()
    await expect(card('A fair ogre')).toContainText(/Failed.*The pair against Cave/, SLOW)
    await button(card('A fair ogre'), 'Tune').click()
    await button(page, 'Find proposals').click()
    await expect(card('Proposal 1')).toContainText(
      /Ogre.*Confirmed on battles that the search never saw/,
      SLOW,
    )
    await button(card('Proposal 1'), 'Apply').click()
    await goTo(page, 'Goals')
    await expect(card('A fair ogre')).toContainText('Passed', SLOW)
  })

  await test.step('Compare says which edit moved a battle', async () => {
    await goTo(page, 'Compare')
    await page.getByRole('tab', { name: 'Outcome' }).click()
    await page.getByRole('button', { name: /^The pair against Nest/ }).click(SLOW)
    const causes = page.getByRole('list', { name: 'Causes' })
    await expect(causes).toContainText('Flare', SLOW)
    await expect(causes).not.toContainText('Ogre')
  })

  await test.step('the notes mark both as nerfs, and leave out what is unticked', async () => {
    await goTo(page, 'Notes')
    const preview = page.getByRole('region', { name: 'Preview' })
    await expect(preview).toContainText(/Flare.*Nerf.*Ogre.*Nerf/s, SLOW)
    await expect(preview).toContainText('power magic × 0.5 + 2 → magic × 0.1 + 2')
    await page.getByRole('checkbox', { name: 'Ogre' }).uncheck()
    await expect(preview).not.toContainText('Ogre', SLOW)
    await expect(preview).toContainText('Flare')
  })
})
