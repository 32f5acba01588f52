import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cell, changeOutside, fill, inspector, openTab, paste, saved, sheet, typeInto } from './editors'
import { goTo } from './results'
import { SMALL_GAME } from './small-game'
import { expect, test } from './support'

const GAME = {
  ...SMALL_GAME,
  perks: [
    { id: 'regeneration', effects: [{ stat: 'accuracy', add: 1 }] },
    { id: 'serrated', name: 'Jagged' },
  ],
  curves: [
    {
      id: 'growth',
      points: [
        [1, 50],
        [9, 90],
      ],
    },
  ],
  enemies: SMALL_GAME.enemies.with(2, { ...SMALL_GAME.enemies[2], health: 'growth(level)' }),
  goals: [
    { id: 'wolves', min: 0.1, enemies: ['wolf'] },
    { id: 'beasts', min: 0.1, enemies: ['wolf', 'bear'] },
  ],
}

const weapon = (id: string) => (doc) => doc.weapons.find((row) => row.id === id)

test('typing, filters and pastes keep to their rows while the file changes', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  await goTo(page, 'Data')

  await test.step('a cell', async () => {
    await cell(page, 'Club', 'damage').click()
    await page.keyboard.type('20-30')
    await changeOutside(app, (doc) => doc.weapons.unshift({ id: 'sling', name: 'Sling', damage: 1 }))
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.weapons.map((row) => row.damage)).toEqual([
      1,
      '5-9',
      '9-14',
      '20-30',
      '9-14',
    ])
  })

  await test.step('the inspector', async () => {
    await cell(page, 'Club').click()
    await inspector(page).getByRole('textbox', { name: 'Note', exact: true }).fill('Heavy')
    await changeOutside(app, (doc) => doc.weapons.reverse())
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.weapons.filter((row) => row.note).map((row) => row.id)).toEqual(['club'])
  })

  await test.step('a row that is deleted under the cursor', async () => {
    await cell(page, 'Pike', 'damage').click()
    await page.keyboard.type('77')
    await changeOutside(app, (doc) => doc.weapons.shift())
    await expect(page.getByText('“77” was not stored').first()).toBeVisible()
    await expect(page.getByRole('textbox', { name: 'Edit Damage' })).toBeHidden()
  })

  await test.step('a paste', async () => {
    await cell(page, 'Club').click()
    await paste(app, 'Name\tDamage\nSling\t3\nKnife\t10-20+5')
    await saved(app, (doc) => doc.weapons.map((row) => row.damage)).toEqual(['20-30', '9-14', '15-25', 3])
  })

  await test.step('a filter', async () => {
    await page.getByLabel('Filter rows').fill('class:blunt')
    await changeOutside(app, (doc) => doc.weapons.reverse().unshift({ id: 'bow', damage: 4 }))
    await expect(sheet(page).getByRole('rowheader')).toHaveText(['Club', '+ New weapon'])
  })

  await test.step('an effect', async () => {
    await openTab(page, 'Perks')
    await inspector(page).getByRole('textbox', { name: 'Add', exact: true }).fill('5')
    await changeOutside(app, (doc) => doc.perks[0].effects.unshift({ stat: 'defense', add: 2 }))
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.perks[0].effects.map((effect) => effect.add)).toEqual([2, 5])
  })

  await test.step('a double click removes one effect', async () => {
    await page.getByRole('button', { name: 'Remove effect 1' }).dblclick({ delay: 100 })
    await fill(page, 'Add', '6')
    await saved(app, (doc) => doc.perks[0].effects).toEqual([{ stat: 'accuracy', add: 6 }])
  })

  await test.step('a curve’s point', async () => {
    await goTo(page, 'Curves')
    await page.getByRole('textbox', { name: 'Value of point 2' }).fill('95')
    await changeOutside(app, (doc) => {
      doc.curves[0].points.unshift([0, 40])
      doc.curves.unshift({ id: 'flat', points: [[1, 1]] })
    })
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.curves[1].points.map(([, value]) => value)).toEqual([40, 50, 95])
  })

  await test.step('a slot’s name', async () => {
    await goTo(page, 'Rules')
    await page.getByRole('textbox', { name: 'Name of slot 2' }).fill('torso')
    await changeOutside(app, (doc) => doc.rules.slots.unshift('feet'))
    await page.keyboard.press('Enter')
    await saved(app, (doc) => doc.rules.slots).toEqual(['feet', 'head', 'torso'])
  })

  await test.step('a goal’s form', async () => {
    await goTo(page, 'Goals')
    await page.getByRole('button', { name: /^Edit/ }).first().click()
    await page.getByRole('dialog').getByRole('textbox', { name: /^Name/ }).fill('Wolves')
    await changeOutside(app, (doc) => doc.goals.reverse())
    await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
    await saved(app, (doc) => doc.goals.map((goal) => goal.name ?? goal.id)).toEqual(['beasts', 'Wolves'])
  })
})

test('what is being typed outlasts a save, another screen, a snapshot and closing', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page, folder } = app
  const note = inspector(page).getByRole('textbox', { name: 'Note', exact: true })
  await goTo(page, 'Data')
  await cell(page, 'Club', 'damage').click()
  await page.keyboard.type('31')
  await app.menu('save')
  await saved(app, weapon('club')).toMatchObject({ damage: 31 })

  await page.keyboard.type('32')
  await page.keyboard.press('ControlOrMeta+1')
  await saved(app, weapon('club')).toMatchObject({ damage: 32 })

  await goTo(page, 'Data')
  await cell(page, 'Club', 'damage').click()
  await page.keyboard.type('33')
  await app.menu('takeSnapshot')
  await expect(page.getByRole('dialog')).toBeVisible()
  await saved(app, weapon('club')).toMatchObject({ damage: 33 })
  await page.keyboard.press('Escape')

  await note.fill('Last words')
  await app.close()
  const doc = JSON.parse(readFileSync(join(folder, 'balance.json'), 'utf8'))
  expect(weapon('club')(doc).note).toBe('Last words')
})

test('edits of names and rules leave the project whole', async ({ launch }) => {
  const app = await launch({ project: { ...GAME, rules: { ...GAME.rules, maxTurns: 40 } } })
  const { page } = app

  await test.step('perks go by name, and an unknown one is refused', async () => {
    await goTo(page, 'Data')
    await typeInto(page, 'Club', 'perks', 'Jagged, regen')
    await saved(app, weapon('club')).toMatchObject({ perks: ['serrated', 'regeneration'] })
    await typeInto(page, 'Knife', 'perks', 'zap')
    await expect(page.getByText('There is no perk "zap"')).toBeVisible()
    await page.keyboard.press('Escape')
  })

  await test.step('goals let go of a deleted enemy', async () => {
    await openTab(page, 'Enemies')
    await cell(page, 'Wolf').click()
    await page.getByRole('button', { name: 'Delete rows' }).click()
    await expect(page.getByRole('dialog')).toContainText('The goal “wolves” is about nothing else')
    await page.getByRole('button', { name: 'Delete', exact: true }).click()
    await saved(app, (doc) => doc.goals).toEqual([{ id: 'beasts', min: 0.1, enemies: ['bear'] }])
  })

  await test.step('formulas follow a curve’s id', async () => {
    await goTo(page, 'Curves')
    await fill(page, 'Id', 'rise')
    await saved(app, (doc) => doc.enemies[1].health).toBe('rise(level)')
  })

  await test.step('a cleared rule is the preset’s, and the menu undoes that', async () => {
    await goTo(page, 'Rules')
    await fill(page, 'Max turns', '')
    await saved(app, (doc) => doc.rules).toEqual(GAME.rules)
    await app.menu('undo')
    await saved(app, (doc) => doc.rules.maxTurns).toBe(40)
    await expect(page.getByRole('textbox', { name: 'Max turns' })).toHaveValue('40')
  })
})

test('what is being typed or offered stays in its own project when another is opened', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const offer = app.page.getByRole('button', { name: 'Measure changes from it' })
  await app.menu('takeSnapshot')
  await fill(app.page, 'Name', 'Live')
  await expect(offer).toBeVisible()
  await goTo(app.page, 'Data')
  await cell(app.page, 'Club', 'damage').click()
  await app.page.keyboard.type('41')
  await app.menu('example:sunken-barrow')
  await expect(cell(app.page, 'Club')).toBeHidden()
  expect(await offer.count()).toBe(0)
  await saved(app, weapon('club')).toMatchObject({ damage: 41 })
})
