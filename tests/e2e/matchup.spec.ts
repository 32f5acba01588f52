import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RICH_GAME } from '../support/rich-game'
import { cellAt, percent, sweepDone } from './results'
import { cliJson, expect, test } from './support'

test('a cell opens its matchup, whose numbers are those of the command line', async ({ launch }) => {
  const app = await launch({ project: RICH_GAME })
  const { page } = app
  const panel = page.getByRole('tabpanel', { name: 'Matchup' })
  const headline = panel.getByRole('status', { name: 'Win rate' })
  const row = (name) => panel.getByRole('row', { name })
  const ask = (command, ...rest) =>
    cliJson(command, app.folder, '--weapon', 'pistol', '--enemy', 'wolf', ...rest)
  const open = async (name) => {
    await panel.getByRole('tab', { name }).click()
    await expect(panel.locator('[aria-busy=true]')).toHaveCount(0)
    await app.expectAccessible()
  }
  const { cells } = (await cliJson('run', app.folder)).tiers[0]
  const best = ['--armor', cells.find(({ enemy }) => enemy === 'wolf').armor.join()]
  const duel = await ask('duel', ...best)

  await test.step('the headline and the fighters', async () => {
    await sweepDone(page)
    await cellAt(page, 'pistol', 'wolf').click()
    await expect(headline).toHaveText(percent(duel.win))
    await expect(cellAt(page, 'pistol', 'wolf')).toHaveAccessibleName(new RegExp(percent(duel.win)))
    await expect(panel.getByRole('heading', { level: 2 })).toHaveText('Pistol against <b>Wolf</b>')
    await open('Fighters')
    await expect(panel.locator('[data-figure=Accuracy]').first()).toContainText(/Keen\s*effect\s*\+2/)
  })

  await test.step('one shot each way', async () => {
    const attack = await ask('attack', ...best, '--terrain', 'ruins')
    await open('Shot')
    await expect(row(/^miss/)).toContainText(percent(attack.outcomes.miss))
    await expect(panel.getByRole('definition')).toHaveText(attack.meanDamage.toFixed(2))
    const thrown = panel.getByRole('region', { name: 'One throw' })
    const first = await thrown.textContent()
    await panel.getByRole('button', { name: 'Throw again' }).click()
    await expect(thrown).not.toHaveText(first)
    await panel.getByRole('radio', { name: 'Enemy’s' }).click()
    await panel.getByRole('combobox', { name: 'Attack' }).selectOption({ label: 'Maul' })
    await expect(thrown).toContainText('2d6 + 12')
  })

  await test.step('turns and perks', async () => {
    await open('Turns')
    await expect(panel.locator('[data-figure=Loss]')).toContainText(percent(duel.loss))
    await expect(panel.locator('[data-figure="Turns to kill"]')).toContainText(duel.turnsToKill.toFixed(1))
    await expect(panel.getByRole('figure')).toHaveCount(2)
    await open('Perks')
    await expect(row(/^Keen/)).toContainText(/\+[\d.]+ pts/)
    await expect(row(/^Rend/)).toContainText(/−[\d.]+ pts/)
  })

  await test.step('the loadout changes in place', async () => {
    await open('Gear')
    await panel.getByRole('button', { name: 'Cap, Vest' }).click()
    await panel.getByRole('button', { name: 'Road' }).click()
    await panel.getByRole('button', { name: 'Loadout' }).click()
    await page.getByRole('combobox', { name: 'Ammunition' }).selectOption({ label: 'Ball' })
    await page.getByRole('combobox', { name: 'head' }).selectOption({ label: 'Helm' })
    await page.keyboard.press('Escape')
    const changed = await ask('duel', '--armor', 'helm,vest', '--terrain', 'road', '--ammo', 'ball')
    await expect(headline).toHaveText(percent(changed.win))
    await panel.getByRole('button', { name: 'Back to best' }).click()
    await expect(headline).toHaveText(percent(duel.win))
  })

  await test.step('it follows an edit', async () => {
    const edited = structuredClone(RICH_GAME)
    edited.enemies[0].health = 50
    writeFileSync(join(app.folder, 'balance.json'), JSON.stringify(edited))
    const { win } = (await cliJson('run', app.folder)).tiers[0].cells.find(({ enemy }) => enemy === 'wolf')
    expect(percent(win)).not.toBe(percent(duel.win))
    await expect(headline).toHaveText(percent(win))
    await expect(row(/^1\s/)).toContainText(percent(win))
  })

  await test.step('a loss is found, and repeats from its seed', async () => {
    await open('Replay')
    const [seed, turns] = [panel.getByRole('textbox', { name: 'Seed' }), panel.getByRole('table')]
    await panel.getByRole('button', { name: 'Show me a loss' }).click()
    await expect(seed).not.toHaveValue('1')
    await expect(panel.locator('[aria-busy=true]')).toHaveCount(0)
    await expect(panel.getByRole('heading', { level: 3 })).toContainText('A loss')
    const [found, told] = [await seed.inputValue(), await turns.textContent()]
    await panel.getByRole('button', { name: 'Show me a win' }).click()
    await expect(panel.getByRole('heading', { level: 3 })).toContainText('A win')
    await seed.fill(found)
    await seed.press('Enter')
    await expect(turns).toHaveText(told)

    await cellAt(page, 'pistol', 'moth').click()
    await expect(headline).toHaveText('>99.9%')
    await panel.getByRole('button', { name: 'Show me a loss' }).click()
    await expect(panel).toContainText('Loaded dice')
    await expect(panel.getByRole('heading', { level: 3 })).toContainText('A loss')
  })
})
