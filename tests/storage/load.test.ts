import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyExample, listExamples, MAIN_EXAMPLE } from '../../src/storage/examples'
import { LIMITS } from '../../src/core/project/limits'
import { loadData } from '../../src/storage/load'
import { updateProject } from '../../src/storage/project-file'
import { listSnapshots } from '../../src/storage/snapshots'
import { examplePath, readJson, scratchFolder, scratchProject } from '../support/files'

const TEXT = '{\r\n"name": "Épée"\r\n}'

function fileOf(bytes) {
  const file = join(scratchFolder(), 'balance.json')
  writeFileSync(file, bytes)
  return file
}

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads %s', async (_, bytes) => {
  expect((await loadData(fileOf(bytes))).document.name).toBe('Épée')
})

test('refuses another encoding by its line, and does not guess', async () => {
  await expect(loadData(fileOf(Buffer.from(TEXT, 'latin1')))).rejects.toThrow(/line 2.*UTF-8/)
})

test('refuses a file over the limit', async () => {
  const file = fileOf('')
  truncateSync(file, LIMITS.fileBytes + 1)
  await expect(loadData(file)).rejects.toThrow('limit of 50 MB')
})

test('says what is wrong with a path', async () => {
  await expect(loadData(scratchFolder())).rejects.toThrow('holds no balance.json')
  await expect(loadData(join(scratchFolder(), 'typo'))).rejects.toThrow('no such file or folder')
})

test('updates that race lose nothing', async () => {
  const folder = scratchProject({ count: 0 })
  const addOne = () => updateProject(folder, (document) => ({ ...document, count: document.count + 1 }))
  await Promise.all(Array.from({ length: 8 }, addOne))
  expect(readJson(folder, 'balance.json').count).toBe(8)
})

test('an example is copied with its snapshots, and over nothing', async () => {
  expect(listExamples()[0].name).toBe(MAIN_EXAMPLE)
  const folder = scratchFolder()
  await copyExample(MAIN_EXAMPLE, folder)
  expect((await loadData(folder)).document).toEqual((await loadData(examplePath())).document)
  expect(await listSnapshots(folder)).toEqual(await listSnapshots(examplePath()))
  await expect(copyExample(MAIN_EXAMPLE, folder)).rejects.toThrow('already holds a project')
  await expect(copyExample('../..', folder)).rejects.toThrow('no example')
})
