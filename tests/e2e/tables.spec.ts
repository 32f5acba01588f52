import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { savedLinks } from '../support/files'
import { cliJson, expect, NEEDS_SHARED, scratchFolder, sharedPath, test, withoutShared } from './support'

const STUDIO_FILE = join(import.meta.dirname, '..', 'fixtures', 'tables', 'studio.xlsx')
const GAME = {
  format: 1,
  name: 'Marsh',
  rules: { preset: '2d10' },
  weapons: [{ id: 'knife', damage: '6-11' }],
}
const TABLE =
  'Marsh monsters\r\nName;Vigor;AC;Dmg\r\nWolf;55;+2;7–12\r\nRat;8;#REF!;3\r\nLeech;12;0;5-Feb\r\n'

async function openImport(app, file) {
  await app.menu('import')
  await app.dialogs.willOpen(file)
  await app.page.getByRole('button', { name: 'Choose a file' }).click()
  return app.page.getByRole('dialog')
}

async function finishImport(dialog) {
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
}

function tune(app, edit) {
  const document = app.saved()
  edit(document)
  writeFileSync(join(app.folder, 'balance.json'), JSON.stringify(document))
  return expect(
    app.page.getByText('The project changed on disk and was reloaded.', { exact: true }),
  ).toBeVisible()
}

test('a table goes in, is tuned, goes back, and is offered again when it changes', async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  const file = join(scratchFolder(), 'monsters.csv')
  writeFileSync(file, TABLE)
  const dialog = await openImport(app, file)

  await test.step('the dialog shows the header, the columns and each doubt', async () => {
    await expect(dialog.getByLabel('Header').locator(':checked')).toContainText('Row 2')
    await expect(dialog.getByLabel('Column AC').locator(':checked')).toHaveText('Defense')
    await expect(dialog.getByText('Every enemy needs health')).toBeVisible()
    await dialog.getByLabel('Column Vigor').selectOption({ label: 'Health' })
    await expect(dialog.getByRole('listitem')).toContainText('D5 (Dmg): "5-Feb" is a date')
    await dialog.getByRole('tab', { name: 'To check' }).click()
    await expect(dialog.getByRole('listitem')).toContainText('C4 (AC): "#REF!" is a spreadsheet error')
    await app.expectAccessible()
    expect(app.saved().enemies).toBeUndefined()
  })

  await test.step('importing is one undo step', async () => {
    await finishImport(dialog)
    await expect.poll(() => app.saved().enemies?.map(({ health }) => health)).toEqual([55, 8])
    await app.menu('undo')
    await expect.poll(() => app.saved()).toEqual(GAME)
    await expect.poll(() => savedLinks(app.folder)).toEqual([])
    await app.menu('redo')
    await expect.poll(() => savedLinks(app.folder)).toHaveLength(1)
  })

  await test.step('write-back shows each cell, and then changes that cell alone', async () => {
    await tune(app, (document) => (document.enemies[0].defense = 'level + 2'))
    await app.menu('writeBack')
    await expect(dialog.getByRole('row', { name: 'monsters.csv C3 Wolf Defense 2 3' })).toBeVisible()
    await app.expectAccessible()
    await dialog.getByRole('button', { name: 'Write 1 cell' }).click()
    await expect(dialog).toBeHidden()
    expect(readFileSync(file, 'utf8')).toBe(TABLE.replace('+2', '+3'))
    expect(readFileSync(`${file}.bak`, 'utf8')).toBe(TABLE)
  })

  await test.step('a change in the file is offered, and needs no mapping', async () => {
    writeFileSync(file, TABLE.replace('+2', '+3').replace('55', '70'))
    await page.getByRole('button', { name: 'Review' }).click()
    await dialog.getByRole('tab', { name: 'Changed' }).click()
    await expect(dialog.getByRole('row', { name: 'Wolf Health 55 70' })).toBeVisible()
    await finishImport(dialog)
    await expect.poll(() => app.saved().enemies[0]).toMatchObject({ health: 70, defense: 'level + 2' })
  })

  await test.step('results and data export', async () => {
    const [report, data] = ['report.html', 'weapons.json'].map((name) => join(scratchFolder(), name))
    await app.menu('export')
    await dialog.getByRole('radio', { name: 'Results' }).click()
    await dialog.getByRole('radio', { name: 'HTML report' }).click()
    await app.expectAccessible()
    await app.dialogs.willSave(report)
    await dialog.getByRole('button', { name: 'Export…' }).click()
    await expect(dialog).toBeHidden()
    expect(readFileSync(report, 'utf8')).toContain('<th scope="row">Wolf</th>')

    await app.menu('export')
    await dialog.getByLabel('Contents').selectOption({ label: 'Weapons' })
    await dialog.getByRole('radio', { name: 'JSON' }).click()
    await app.dialogs.willSave(data)
    await dialog.getByRole('button', { name: 'Export…' }).click()
    await expect(dialog).toBeHidden()
    expect(JSON.parse(readFileSync(data, 'utf8'))).toEqual(GAME.weapons)
  })
})

test("a dropped workbook, pasted text, and a stranger's mapping", async ({ launch }) => {
  const app = await launch({ project: GAME })
  const { page } = app
  const dialog = page.getByRole('dialog')

  await test.step('a dropped workbook shows its sheets', async () => {
    const file = join(app.folder, 'studio.xlsx')
    copyFileSync(STUDIO_FILE, file)
    await page.getByRole('navigation').waitFor()
    const input = await page.context().newCDPSession(page)
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await input.send('Input.dispatchDragEvent', {
        type,
        x: 600,
        y: 400,
        data: { items: [], files: [file], dragOperationsMask: 1 },
      })
    }
    await expect(dialog.getByRole('radio', { name: 'Monsters' })).toBeChecked()
    await dialog.getByRole('radio', { name: 'Weapons' }).click()
    await expect(dialog.getByText('Weapons: 1 row added, 1 changed')).toBeVisible()
    await finishImport(dialog)
    await expect
      .poll(() => app.saved().weapons[1])
      .toMatchObject({ id: 'gaff', damage: '9-14', accuracy: -1 })
  })

  await test.step('pasted cells import, and save no mapping', async () => {
    await app.menu('import')
    await dialog.getByLabel('paste cells').fill('Name\tHP\tDmg\nBat\t4\t1d4')
    await dialog.getByRole('button', { name: 'Preview pasted text' }).click()
    await finishImport(dialog)
    await expect
      .poll(() => app.saved().enemies)
      .toEqual([{ id: 'bat', name: 'Bat', health: 4, damage: '1d4' }])
    expect(savedLinks(app.folder)).toHaveLength(1)
  })

  await test.step('a file that another user imported is written only once this one allows it', async () => {
    const file = join(scratchFolder(), 'theirs.csv')
    writeFileSync(file, 'Name,HP,Dmg\nOgre,90,5\n')
    await cliJson('import', app.folder, file, '--as', 'enemies')
    await tune(app, (document) => (document.enemies[1].health = 95))
    await app.menu('writeBack')
    await expect(dialog.getByText("outside the project's folder")).toBeVisible()
    await expect(dialog.getByRole('button', { name: 'Write' })).toBeDisabled()
    expect(existsSync(`${file}.bak`)).toBe(false)
    await app.dialogs.willPress('Allow')
    await dialog.getByRole('button', { name: 'Allow' }).click()
    await dialog.getByRole('button', { name: 'Write 1 cell' }).click()
    await expect.poll(() => readFileSync(file, 'utf8')).toContain('Ogre,95,5')
    await expect(dialog).toBeHidden()

    await tune(app, (document) => (document.enemies[1].name = 'Troll'))
    await app.menu('writeBack')
    await expect(dialog.getByText('your game may look the row up by this name')).toBeVisible()
    await dialog.getByRole('switch', { name: 'Write new names' }).click()
    await dialog.getByRole('button', { name: 'Write 1 cell' }).click()
    await expect.poll(() => readFileSync(file, 'utf8')).toContain('Troll,95,5')
  })
})

test('real, untidy tables import through the dialog', async ({ launch }) => {
  test.skip(withoutShared, NEEDS_SHARED)
  const app = await launch({ project: { format: 1, rules: { preset: '2d10' } } })
  const tables = [
    { file: 'wasteland/ammo.csv', list: 'ammo', rows: 2, choices: {} },
    {
      file: 'wasteland/weapons.csv',
      list: 'weapons',
      rows: 18,
      choices: { 'Column DB': 'Accuracy' },
      named: 'E3 (DB): "{MD}"',
    },
    {
      file: 'wasteland/armors.csv',
      list: 'armor',
      rows: 9,
      choices: { 'Slot of new rows': 'chest' },
      named: 'H2 (CND): "4-7" is a range',
    },
    {
      file: 'wasteland/enemies.csv',
      list: 'enemies',
      rows: 9,
      choices: { 'Column XP': 'Health', 'Column S': 'Damage' },
      named: 'E3 (E): "5-6" is a range',
    },
    {
      file: 'fates/weapons.csv',
      list: 'weapons',
      rows: 138,
      choices: { 'Column C': 'Damage', 'Column H': 'Stat: columnH' },
      named: 'H10: "Effective against',
    },
  ]
  for (const { file, list, rows, choices, named } of tables) {
    await test.step(file, async () => {
      const dialog = await openImport(app, sharedPath('data', file))
      for (const [control, label] of Object.entries<string>(choices))
        await dialog.getByLabel(control, { exact: true }).selectOption({ label })
      await dialog.getByRole('tab', { name: 'To check' }).click()
      if (named) await expect(dialog.getByRole('listitem').filter({ hasText: named })).toBeVisible()
      await finishImport(dialog)
      await expect.poll(() => app.saved()[list]?.length).toBe(rows)
    })
  }
})
