/** Every screen, tab, dialog and popover, in an order in which each can be opened from the one before. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openTab, sheet } from './editors'
import { goTo } from './results'
import { cliJson, expect, readJson, runCli, type App } from './support'

export type Place = readonly [name: string, open: (app: App) => Promise<unknown>]

/** Gives a project something to show everywhere: an imported table, a curve, a snapshot and edits since. */
export async function furnish(folder: string) {
  const table = join(folder, 'monsters.csv')
  writeFileSync(table, 'Name,HP,Dmg,Speed\nMire Hag,60,2d6+3,4\nLeech,#REF!,3,1\n')
  await runCli(['import', folder, table, '--as', 'enemies'])
  await cliJson('snapshot', folder, '--name', 'Live')
  const game = readJson(folder, 'balance.json')
  game.curves = [
    {
      id: 'growth',
      name: 'Growth',
      points: [
        [1, 0],
        [5, 1],
        [30, 3],
      ],
    },
  ]
  Object.assign(game.weapons[0], { damage: '7-13', accuracy: '1 + growth(level)', stats: { weight: 2 } })
  game.enemies.at(-1).health = 80
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(game))
}

const press = (role: string, name: string | RegExp) => (app: App) =>
  app.page
    .getByRole(role as 'button', { name, exact: true })
    .first()
    .click()
const button = (name: string | RegExp) => press('button', name)
const tab = (name: string) => press('tab', new RegExp(`^${name}`))
const radio = (name: string | RegExp) => press('radio', name)
const screen = (name: string) => (app: App) => goTo(app.page, name)
const choice = (name: string, label: string) => (app: App) =>
  app.page.getByRole('combobox', { name, exact: true }).selectOption({ label })
const menu = (id: string) => (app: App) => app.menu(id)
const shown = (selector: string) => (app: App) => expect(app.page.locator(selector).first()).toBeVisible()
const cellIn = (region: string) => (app: App) =>
  app.page.getByRole('region', { name: region, exact: true }).getByRole('gridcell').nth(1).click()
const steps =
  (...all: ((app: App) => Promise<unknown>)[]) =>
  async (app: App) => {
    for (const step of all) await step(app)
  }
const opens = (step: (app: App) => Promise<unknown>) => steps(step, shown('[role=dialog], [role=menu]'))
const tabs = (prefix: string, ...names: string[]) =>
  names.map((name): Place => [`${prefix} ${name}`, tab(name)])

async function statMenu({ page }: App) {
  await sheet(page).locator('[data-column="stats.weight"]').first().click({ button: 'right' })
}

async function chooseTable(app: App) {
  await app.dialogs.willOpen(join(app.folder, 'monsters.csv'))
  await button('Choose a file…')(app)
}

export const PLACES: readonly Place[] = [
  ['Heatmap', shown('[role=gridcell]')],
  ['Heatmap filters', opens(button('Sort and filter'))],
  ['Heatmap overview', steps(radio('Fit to the window'), shown('canvas'))],
  ['Heatmap table', radio('Table')],
  ['Chart export', steps(radio('Grid'), button('Export chart'), shown('[role=dialog] img'))],
  ['Matchup Fighters', steps(cellIn('Heatmap'), tab('Fighters'))],
  ['Matchup loadout', opens(button('Loadout'))],
  ...tabs('Matchup', 'Shot', 'Turns', 'Gear', 'Perks', 'Replay'),
  ['Findings', steps(tab('Findings'), shown('article'))],
  ['Findings dismissal', opens(button('Dismiss'))],
  ['What if', steps(button('What if'), shown('[data-done=true]'))],
  [
    'Which numbers matter',
    steps(button('What if'), radio('Which numbers matter'), shown('[role=dialog] canvas')),
  ],
  ['Data', steps(button('Close the panel'), screen('Data'), shown('[aria-label=Inspector]'))],
  ['Data columns', opens(button('Columns'))],
  ['Data menu', opens(statMenu)],
  ['Data stat', steps(statMenu, press('menuitem', 'Rename weight…'), shown('[role=dialog]'))],
  ['Data moves', opens(button('Ready-made moves'))],
  ['Data Perks', (app) => openTab(app.page, 'Perks')],
  ['Data deletion', opens(button('Delete rows'))],
  ['Data Weapon classes', (app) => openTab(app.page, 'Weapon classes')],
  ['Data Game', steps((app) => openTab(app.page, 'Game'), tab('Problems'))],
  ['Verdicts', steps(screen('Verdicts'), shown('table'))],
  ['Goals', steps(screen('Goals'), shown('article'))],
  ['Goal form', opens(button('Add a goal'))],
  [
    'Tune',
    steps(
      screen('Tune'),
      radio('One matchup'),
      button('Suggest'),
      button('Find proposals'),
      shown('[aria-label=Proposals][aria-busy=false]'),
    ),
  ],
  ['Tune numbers', opens(button('Add a number'))],
  ['Snapshots', steps(screen('Snapshots'), shown('canvas'))],
  ['Snapshot form', opens(menu('takeSnapshot'))],
  ['Compare', steps(screen('Compare'), shown('[data-compare=done]'))],
  ...tabs('Compare', 'Outcome', 'Goals'),
  ['Compare Why', steps(cellIn('Difference'), shown('[data-total]'))],
  ['Compare table', radio('Difference as a table')],
  ['Notes', steps(screen('Notes'), shown('[aria-label=Preview][aria-busy=false]'))],
  ['Rules', steps(screen('Rules'), shown('canvas'))],
  ['Rules shot', opens(button(/^Plain shot/))],
  ['Rules overlay', steps(choice('Overlay', 'Percent to hit'), opens(button('Its constants')))],
  ...tabs('Rules', 'Sample shot', 'Whole game'),
  ['Curves', steps(screen('Curves'), shown('[role=slider]'))],
  ['Item family', opens(button('New item family'))],
  ['Levels', steps(screen('Levels'), shown('canvas'))],
  ['Levels lines', opens(button(/^Lines:/))],
  ...tabs('Levels', 'Stats', 'Ratio', 'Armor'),
  ['Import', opens(menu('import'))],
  ['Import preview', steps(menu('import'), chooseTable, shown('[role=dialog] table'))],
  ['Write back', steps(menu('writeBack'), shown('[role=dialog] table'))],
  ['Export', opens(menu('export'))],
  ['Palette', opens(button('Find anything'))],
  ['Method', opens(button(/^Method:/))],
  ['Preferences', opens(button('Preferences'))],
  ['Shortcuts', opens(menu('shortcuts'))],
  ['Start', steps(menu('close'), shown('text=Start here'))],
  ['New project', opens(button('New project…'))],
]
