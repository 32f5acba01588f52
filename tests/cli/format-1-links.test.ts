/** The fixture was imported and saved by the first release, which kept links under `imports`. Never change it. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { readJson, ROOT, scratchProject } from '../support/files'

const FIXTURE = join(ROOT, 'tests', 'fixtures', 'format-1', 'linked')
const read = (...path) => readFileSync(join(...path), 'latin1')

function tunedCopy() {
  const folder = scratchProject(FIXTURE)
  const document = readJson(folder, 'balance.json')
  document.enemies[1].health = 25
  document.enemies[3].health = 7
  document.weapons[0].stats.crit = 20
  document.armor[1].rating = 3
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(document))
  return folder
}

async function expectWrittenBack(folder) {
  await runCli(['write-back', folder])
  for (const [name, expected] of Object.entries({
    'monsters.csv': (text) => text.replace('2,20', '2,25').replace('Imp,1,6', 'Imp,1,7'),
    'weapons.csv': (text) => text.replace('15', '20'),
    'armor.csv': (text) => text.replace('ret,1', 'ret,3'),
    'two-sheets.xlsx': (text) => text,
  }))
    expect(read(folder, name), name).toBe(expected(read(FIXTURE, name)))
}

test('its links write each tuned value to its own row, and nothing over a namesake’s', async () => {
  await expectWrittenBack(tunedCopy())
})

test('two namesakes that it merged come apart as the changelog says', async () => {
  const folder = scratchProject(FIXTURE)
  const document = readJson(folder, 'balance.json')
  writeFileSync(
    join(folder, 'balance.json'),
    JSON.stringify({ ...document, imports: document.imports.slice(0, -1) }),
  )
  const workbook = join(folder, 'two-sheets.xlsx')
  await cliJson('import', folder, workbook, '--sheet', 'Act 1', '--force')
  await cliJson('import', folder, workbook, '--sheet', 'Act 2', '--as', 'enemies')
  const wolves = readJson(folder, 'balance.json').enemies.filter(({ name }) => name === 'Wolf')
  expect(wolves.map(({ health }) => health)).toEqual([20, 200])
})

test('the first save moves every link to links/, and keeps what is tuned', async () => {
  const folder = tunedCopy()
  writeFileSync(join(folder, 'more.csv'), 'Name,Dmg\nClub,3\n')
  await cliJson('import', folder, join(folder, 'more.csv'), '--as', 'weapons')
  expect(readJson(folder, 'balance.json')).not.toHaveProperty('imports')
  expect(readdirSync(join(folder, 'links'))).toHaveLength(6)
  for (const [name, ...options] of [
    ['monsters.csv'],
    ['weapons.csv'],
    ['armor.csv', '--encoding', 'windows-1252'],
  ])
    expect(await cliJson('import', folder, join(folder, name), ...options)).toMatchObject({
      added: [],
      changed: [],
    })
  await expectWrittenBack(folder)
  const { changes } = await cliJson('compare', `${folder}@Imported`, folder)
  expect(changes.map(({ id }) => id).sort()).toEqual(['beret', 'club', 'goblin-2', 'imp-2', 'knife'])
})
