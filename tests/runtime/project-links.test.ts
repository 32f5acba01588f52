import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { renameChanges } from '../../src/core/project/references'
import { renameEntry } from '../../src/core/rules-editing/entries'
import { renameStat } from '../../src/core/rules-editing/stat-rename'
import { planFileImport } from '../../src/core/tables/import/import-file'
import { planWriteBack } from '../../src/core/tables/write-back/plan-file'
import { OpenProject } from '../../src/runtime/open-project'
import { readLinks } from '../../src/storage/links'
import { ROOT, scratchFolder, scratchProject } from '../support/files'

const table = (health, grit = 2) => `Name,HP,Dmg,Grit\nWolf,${health},3,${grit}\n`

async function open(folder = scratchProject({ rules: { preset: '2d10' } })) {
  const file = join(folder, 'balance.json')
  const project = await OpenProject.open(file, scratchFolder(), { onChange() {}, onNotice() {} })
  onTestFinished(() => project.close())
  async function saved() {
    await project.flush()
    return { document: project.document, mappings: (await readLinks(file)).mappings }
  }
  async function importText(text, list = 'enemies') {
    const before = await saved()
    const incoming = { name: 'm.csv', link: 'm.csv', bytes: Buffer.from(text) }
    await project.importTables('Import', planFileImport(before, incoming, { list }), before.mappings)
  }
  async function writeBack(text) {
    const { bytes, mappings } = planWriteBack(await saved(), 'm.csv', Buffer.from(text), {})
    project.links.writtenBack(mappings)
    await project.links.save()
    return Buffer.from(bytes ?? text).toString()
  }
  const set = (path, value) => project.edit({ label: 'Set', changes: [{ op: 'set', path, value }] })
  return { project, file, saved, importText, writeBack, set }
}

test('undo leaves what a file last held alone, so the earlier number is written back', async () => {
  const { project, importText, writeBack, set } = await open()
  await importText(table(55))
  set(['enemies', 0, 'health'], 60)
  expect(await writeBack(table(55))).toBe(table(60))
  project.undo()
  expect(await writeBack(table(60))).toBe(table(55))
})

test('an import that is undone does not turn the file’s change into one to overwrite', async () => {
  const { project, importText, writeBack } = await open()
  await importText(table(55))
  await importText(table(70))
  project.undo()
  expect(await writeBack(table(70))).toBe(table(70))
  await importText(table(70))
  expect(project.document.enemies[0].health).toBe(70)
})

test('a link follows a stat that is renamed', async () => {
  const { project, importText, writeBack, set } = await open()
  await importText(table(55))
  project.edit({ label: 'Rename', changes: renameStat(project.document, 'grit', 'nerve') })
  set(['enemies', 0, 'stats', 'nerve'], 4)
  expect(await writeBack(table(55))).toBe(table(55, 4))
})

test.each([
  ['counter', 'skills', 'Name,Mana\nZap,3\n', (doc) => renameEntry(doc, 'counters', 0, 'focus')],
  [
    'status',
    'enemies',
    'Name,HP,Dmg,statusResist.doze\nWolf,9,3,0.5\n',
    (doc) => renameChanges(doc, 'statuses', 0, 'sleep'),
  ],
])('a column named after a %s is not emptied once that is renamed', async (_, list, text, rename) => {
  const game = { rules: { counters: { mana: { max: 9 } } }, statuses: [{ id: 'doze', skips: 1 }] }
  const { project, importText, writeBack } = await open(scratchProject(game))
  await importText(text, list)
  project.edit({ label: 'Rename', changes: rename(project.document) })
  expect(JSON.stringify(project.document[list])).toMatch(/"focus":3|"sleep":0.5/)
  expect(await writeBack(text)).toBe(text)
})

test('a project of the first release is untouched by opening, and has all its links before and after an edit', async () => {
  const folder = scratchProject(join(ROOT, 'tests', 'fixtures', 'format-1', 'linked'))
  const text = readFileSync(join(folder, 'balance.json'), 'utf8')
  const { project, file, saved, set } = await open(folder)
  const { mappings } = await saved()
  expect([mappings.length, readFileSync(file, 'utf8'), existsSync(join(folder, 'links'))]).toEqual([
    5,
    text,
    false,
  ])
  set(['name'], 'Renamed')
  await project.flush()
  project.undo()
  expect((await saved()).mappings).toEqual(mappings)
  expect(readFileSync(file, 'utf8')).not.toContain('"imports"')
})
