import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { keyboardFaults, layoutFaults } from './audit'
import {
  cell,
  changeOutside,
  fill,
  inspector,
  openTab,
  paste,
  pick,
  saved,
  typeInto,
  typeKeys,
} from './editors'
import { goTo, sweepDone } from './results'
import { cliJson, expect, readJson, ROOT, scratchFolder, test, type App } from './support'

const tabs = (page: Page) => page.getByRole('tablist', { name: 'Data' }).getByRole('tab')
const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true })
const card = (page: Page, name: string) => inspector(page).getByRole('group', { name, exact: true })
const title = (entry: Locator) => entry.getByRole('button').first()
const choose = (within: Page | Locator, name: string, label: string) =>
  within.getByRole('combobox', { name, exact: true }).selectOption({ label })

async function addRow(page: Page, noun: string, name: string) {
  await button(page, `Add ${noun}`).click()
  await expect(cell(page, `new-${noun}`)).toBeVisible()
  await typeKeys(page, `${name}\n`)
  await expect(inspector(page).getByRole('heading', { name, exact: true })).toBeVisible()
}

async function openPartyGame(launch) {
  const folder = join(scratchFolder(), 'game')
  await cliJson('init', folder, '--party')
  const app: App = await launch({ folder })
  await goTo(app.page, 'Data')
  return app
}

test('a battle is built from an empty project by the screens alone', async ({ launch }) => {
  test.slow()
  const app = await launch({ project: { format: 1, name: 'Empty', rules: { preset: 'd20' } } })
  const { page } = app
  await goTo(page, 'Data')
  await expect(tabs(page)).toHaveText(['Weapons', 'Armor', 'Enemies', 'Game'])
  await expect(button(page.getByRole('navigation'), 'Curves')).toBeHidden()

  await openTab(page, 'Heroes')
  await expect(page.getByText('Add your heroes first.')).toBeVisible()
  await addRow(page, 'hero', 'Cleric')
  await expect(tabs(page)).toHaveText([
    'Heroes',
    'Enemies',
    'Parties',
    'Encounters',
    'Skills',
    'Statuses',
    'Game',
  ])

  await test.step('a tactic is put together from pickers', async () => {
    await pick(page, 'Use a skill', 'Mend')
    const move = card(page, 'tactic 1')
    await expect(title(move)).toHaveText('If an ally is below 50%, use Mend on the most hurt')
    await fill(page, 'Amount', '35')
    await pick(move, 'Add condition', 'It has at least 5 mana')
    await choose(move, 'Aim of this tactic', 'The one with the least health')
    await expect(title(move)).toHaveText(
      'If an ally is below 35% and it has at least 5 mana, use Mend on the one with the least health',
    )
    await saved(app, (doc) => doc.heroes[0].moves).toEqual([
      {
        skill: 'mend',
        only: 'target.health < 35% * target.maxHealth',
        when: 'self.mana >= 5',
        aim: 'weakest',
      },
    ])
    await button(move, 'Formulas').click()
    await fill(page, 'When', 'self.mama > 1')
    await expect(move.getByText(/Did you mean.*mana/)).toBeVisible()
    await fill(page, 'When', 'self.mana > 2 * turn')
    await expect(title(move)).toContainText('and self.mana > 2 * turn, use Mend')
  })

  await test.step('a status and a skill of one’s own', async () => {
    await openTab(page, 'Statuses')
    await addRow(page, 'status', 'Stage Fright')
    await typeInto(page, 'Stage Fright', 'skips', '50%')
    await openTab(page, 'Skills')
    await addRow(page, 'skill', 'Glare')
    await fill(page, 'Add cost', 'mana')
    await fill(page, 'Cost: mana', '3')
    await button(page, 'Add effect').click()
    await page.getByRole('menuitem', { name: 'Apply a status' }).click()
    await pick(page, 'Add condition', 'A foe does not have Stage Fright')
    await saved(app, (doc) => doc.skills[1]).toEqual({
      id: 'glare',
      name: 'Glare',
      cost: { mana: 3 },
      effects: [{ on: 'hit', apply: 'stage_fright' }],
      only: 'not target.status.stage_fright',
    })
    await openTab(page, 'Heroes')
    await pick(page, 'Use a skill', 'Glare')
    await button(page, 'Move tactic 2 up').click()
    await saved(app, (doc) => doc.heroes[0].moves.map(({ skill }) => skill)).toEqual(['glare', 'mend'])
  })

  await test.step('members and steps are picked, pasted and ordered', async () => {
    await openTab(page, 'Enemies')
    await addRow(page, 'enemy', 'Rat')
    await typeInto(page, 'Rat', 'health', '4')
    await openTab(page, 'Parties')
    await addRow(page, 'party', 'Solo')
    await expect(inspector(page).getByText('Nobody is on this side.')).toBeVisible()
    await pick(page, 'Add member', 'Cleric')
    await openTab(page, 'Encounters')
    await addRow(page, 'encounter', 'Nest')
    await pick(page, 'Add member', 'Rat')
    await pick(page, 'Add member', 'Rat')
    await expect(cell(page, 'Nest', 'members')).toHaveText('2 × Rat')
    await cell(page, 'Nest').click()
    await paste(app, 'Name\tMembers\nSwarm\t5 x rat')
    await expect(cell(page, 'Swarm', 'members')).toHaveText('5 × Rat')
    await openTab(page, 'Gauntlets')
    await addRow(page, 'gauntlet', 'Cellar')
    await pick(page, 'Add battle', 'Nest')
    await pick(page, 'Add random battle', 'Nest')
    await fill(page, 'Add encounter', 'Swarm')
    await button(page, 'Add rest').click()
    await button(page, 'Move step 3 up').click()
    await expect(cell(page, 'Cellar', 'steps')).toHaveText('Nest → Rest (50% health) → Nest or Swarm')
    await saved(app, (doc) => doc.gauntlets?.[0].steps).toEqual([
      { encounter: 'nest' },
      { rest: { health: 0.5 } },
      { oneOf: { nest: 1, swarm: 1 } },
    ])
  })

  const { win, fighters } = await cliJson(
    'battle',
    app.folder,
    '--ours',
    'solo',
    '--theirs',
    'cellar',
    '--error',
    '0.03',
  )
  expect(win).toBeGreaterThan(0)
  expect(win).toBeLessThan(1)
  expect(fighters[0].uses.glare).toBeGreaterThan(1)
})

test('a party game survives renames, deletions, undo and outside changes', async ({ launch }) => {
  test.slow()
  const app = await openPartyGame(launch)
  const { page } = app

  await test.step('renaming a status in use rewrites the triggers and the tactics that name it', async () => {
    await openTab(page, 'Statuses')
    await typeInto(page, 'Poison', 'id', 'venom')
    await saved(app, (doc) => doc.skills.find(({ id }) => id === 'venom-strike')).toMatchObject({
      only: 'not target.status.venom',
      effects: [{ apply: 'venom' }],
    })
  })

  await test.step('undo does nothing behind the delete warning, and takes the deletion back after it', async () => {
    await openTab(page, 'Enemies')
    await cell(page, 'Giant Rat').click()
    await button(page, 'Delete rows').click()
    const warning = page.getByRole('dialog')
    await expect(warning).toContainText('In use in 2 places')
    await app.menu('undo')
    await button(warning, 'Delete').click()
    await saved(app, (doc) => doc.encounters[2].members).toEqual([{ enemy: 'ogre' }])
    expect(app.saved().statuses.map(({ id }) => id)).toContain('venom')
    await app.menu('undo')
    await saved(app, (doc) => doc.encounters[2].members).toEqual([
      { enemy: 'ogre' },
      { enemy: 'rat', count: 3 },
    ])
  })

  await test.step('a number typed into a tactic follows it through an outside change', async () => {
    await openTab(page, 'Heroes')
    await cell(page, 'Knight').click()
    await title(card(page, 'tactic 1')).click()
    await page.getByRole('textbox', { name: 'Amount' }).fill('15')
    await changeOutside(app, (doc) => {
      doc.heroes[0].moves.reverse()
      doc.heroes.reverse()
    })
    await page.getByRole('textbox', { name: 'Amount' }).press('Enter')
    await saved(app, (doc) => doc.heroes[2].moves).toEqual([
      { skill: 'shield-bash' },
      { skill: 'cleave' },
      { skill: 'potion', only: 'target.health < 15% * target.maxHealth' },
    ])
  })

  await test.step('a member whose last tactic is removed has none, and not its hero’s again', async () => {
    await openTab(page, 'Parties')
    await title(card(page, 'member 2')).click()
    await button(page, 'Change tactics here').click()
    await button(page, 'Remove tactic 1').click()
    await saved(app, (doc) => doc.parties[0].members[1]).toEqual({ hero: 'cleric', moves: [] })
    await button(page, 'Go back to the usual tactics').click()
    await saved(app, (doc) => doc.parties[0].members[1]).toEqual({ hero: 'cleric' })
  })

  await test.step('the type chart takes typing and a pasted table', async () => {
    await openTab(page, 'Type chart')
    await fill(page, 'fire against beast', '2')
    await paste(app, '\tBeast\tundead\nholy\t\t3\n')
    await saved(app, (doc) => doc.rules.typeChart).toEqual({ fire: { beast: 2 }, holy: { undead: 3 } })
    await app.menu('undo')
    await saved(app, (doc) => doc.rules.typeChart).toEqual({ fire: { beast: 2 } })
  })

  await test.step('the rules of battles', async () => {
    await goTo(page, 'Rules')
    await choose(page, 'Moves are chosen', 'At the start of the turn')
    await choose(page, 'Aim', 'The one with the highest formula…')
    await fill(page, 'Aim formula', 'target.mana')
    const roll = page.getByRole('group', { name: 'Initiative roll' })
    await roll.getByRole('textbox', { name: 'Dice' }).fill('d20')
    await page.keyboard.press('Enter')
    await choose(roll, 'Rolled', 'Every turn')
    await saved(app, (doc) => doc.rules).toMatchObject({
      choose: 'turn',
      aim: { best: 'target.mana' },
      initiativeRoll: { dice: 'd20', every: 'turn' },
    })
  })
})

test('a party game survives a sort, a cleared field, a typo and an empty party', async ({ launch }) => {
  const app = await openPartyGame(launch)
  const { page } = app
  const heatmap = page.getByRole('region', { name: 'Heatmap' })

  await test.step('the inspector edits the hero that a sorted grid has selected', async () => {
    await page.getByRole('columnheader', { name: 'Health' }).hover()
    await button(page, 'Sort by Health').click()
    await expect(page.getByRole('tabpanel').first().getByRole('rowheader').first()).toHaveText('Mage')
    await cell(page, 'Mage').click()
    await pick(page, 'Use a skill', 'Mend')
    await saved(app, (doc) => doc.heroes.map(({ moves }) => moves.length)).toEqual([3, 1, 2])
  })

  await test.step('a cleared health shows what holds in its place', async () => {
    await cell(page, 'Cleric', 'health').click()
    await page.keyboard.press('Delete')
    await expect(cell(page, 'Cleric', 'health')).toHaveText('60 + 10 * (level - 1)')
  })

  await test.step('a typo in a hero is named as why its party is gone, and moves no column', async () => {
    await typeInto(page, 'Cleric', 'health', 'abc')
    await expect(heatmap).toContainText(/An error keeps the parties out of the fights.*Cleric/)
    await expect(cell(page, 'Knight', 'verdict')).toBeHidden()
    await app.menu('undo')
    await expect(heatmap.getByRole('gridcell')).toHaveCount(3)
  })

  await test.step('Levels follows the heroes of a game that has one tier', async () => {
    await typeInto(page, 'Knight', 'health', '30 + 10 * level')
    await goTo(page, 'Levels')
    await page.getByRole('button', { name: /table/i }).click()
    await expect(page.getByRole('row', { name: /^20 230 / })).toBeVisible()
  })

  await test.step('an emptied party says so where its results were', async () => {
    await goTo(page, 'Data')
    await openTab(page, 'Parties')
    await cell(page, 'The Company', 'members').click()
    await page.keyboard.press('Delete')
    await expect(heatmap).toContainText('The Company (Parties › Members): Nobody is on this side.')
  })
})

test('editing one part of what a preset brings keeps the rest of it', async ({ launch }) => {
  const app = await launch({ project: { format: 1, rules: { preset: 'rpg-maker' } } })
  const { page } = app
  const preset = readJson(ROOT, 'resources/presets.json')['rpg-maker']
  const rule = (name: string) => page.getByRole('group', { name, exact: true })
  await goTo(page, 'Rules')
  await rule('Spread').getByRole('textbox', { name: 'Dice' }).fill('3')
  await page.keyboard.press('Enter')
  await rule('Counters').getByRole('textbox', { name: 'Start' }).first().fill('5')
  await page.keyboard.press('Enter')
  await button(rule('Effects'), 'Remove effect 1').click()
  await page.getByRole('switch', { name: 'Back to back' }).click()
  await saved(app, (doc) => doc.rules).toEqual({
    preset: 'rpg-maker',
    spread: { ...preset.spread, dice: 3 },
    counters: { ...preset.counters, mp: { ...preset.counters.mp, start: 5 } },
    effects: preset.effects.slice(1),
    backToBack: false,
  })
})

test('the editors of a party game pass axe, fit, and work by keyboard', async ({ launch }) => {
  test.slow()
  const app = await launch()
  const { page } = app
  await button(page, 'New project…').click()
  await page.getByRole('radio', { name: /A party game/ }).check()
  await button(page, 'Create project').click()
  await goTo(page, 'Data')
  await sweepDone(page)
  await expect(cell(page, 'Knight', 'verdict')).toBeHidden()
  const railEnd = page.getByRole('navigation').getByRole('button').last()
  for (const [tab, entry] of [
    ['Heroes', 'tactic 1'],
    ['Parties', 'member 1'],
    ['Gauntlets', 'step 2'],
    ['Skills'],
    ['Type chart'],
  ]) {
    await openTab(page, tab)
    if (entry) await title(card(page, entry)).click()
    await page.mouse.move(0, 0)
    await expect(page.locator('[aria-busy=true], .stale')).toHaveCount(0)
    await app.expectAccessible()
    expect.soft(await layoutFaults(page.locator('#app')), tab).toEqual([])
    expect.soft(await keyboardFaults(page.getByRole('main'), railEnd), tab).toEqual([])
    await app.zoom(2)
    await expect.poll(() => layoutFaults(page.locator('#app')), { message: `${tab} at 200%` }).toEqual([])
    await app.zoom(1)
  }

  await button(page, 'More lists').press('Enter')
  await app.expectAccessible()
  expect(await keyboardFaults(page.getByRole('dialog'))).toEqual([])
  await page.getByRole('dialog').getByRole('searchbox').fill('perk')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(page.getByText('No perks yet')).toBeVisible()
})
