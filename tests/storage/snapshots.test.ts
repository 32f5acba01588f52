import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { keptBeforeRestoring, passStart } from '../../src/core/compare/lineage'
import { loadData } from '../../src/storage/load'
import {
  deleteSnapshot,
  listSnapshots,
  readSnapshot,
  renameSnapshot,
  takeSnapshot,
  undeleteSnapshot,
} from '../../src/storage/snapshots'
import { scratchFolder, scratchProject } from '../support/files'

const game = (name) => ({ format: 1, name, weapons: [{ id: 'knife', note: 'two\nlines' }] })

test('a snapshot keeps its data, note and parent, and loads by id, name or file', async () => {
  const folder = scratchProject(game('now'))
  const first = await takeSnapshot(folder, game('one'), { name: 'Pass 1', note: 'Before the nerf' })
  const second = await takeSnapshot(folder, game('two'), { name: 'mail@home' })
  expect((await listSnapshots(folder)).snapshots).toEqual([
    { ...first, name: 'Pass 1', note: 'Before the nerf', parent: null },
    { ...second, parent: first.id },
  ])
  for (const data of [
    `${folder}@${first.id}`,
    `${folder}@Pass 1`,
    join(folder, 'snapshots', `${first.id}.json`),
  ]) {
    expect(await loadData(data)).toMatchObject({ document: game('one'), folder, snapshot: first })
  }
  expect((await loadData(`${folder}@mail@home`)).document.name).toBe('two')
})

test('a folder with an @ in its name is a folder', async () => {
  const folder = join(scratchFolder(), 'game@work')
  cpSync(scratchProject(game('now')), folder, { recursive: true })
  await takeSnapshot(folder, game('then'), { name: 'v1' })
  expect((await loadData(folder)).document.name).toBe('now')
  expect((await loadData(`${folder}@v1`)).document.name).toBe('then')
})

test('snapshots of one name from two branches merge, and then need their ids', async () => {
  const [ours, theirs] = [scratchProject({}), scratchProject({})]
  const taken = [
    await takeSnapshot(ours, game('a'), { name: 'v1' }),
    await takeSnapshot(theirs, game('b'), { name: 'v1' }),
  ]
  cpSync(theirs, ours, { recursive: true })
  await expect(readSnapshot(ours, 'v1')).rejects.toThrow(taken[1].id)
  expect((await readSnapshot(ours, taken[0].id)).document.name).toBe('a')
})

test('damaged snapshots are flagged and hide no other', async () => {
  const folder = scratchProject({})
  const { id } = await takeSnapshot(folder, game('a'), { name: 'Good' })
  const inside = (name) => join(folder, 'snapshots', name)
  writeFileSync(inside('a-cut.json'), '{\n"id": "x",')
  writeFileSync(inside('b-other.json'), '{}')
  mkdirSync(inside('c-folder.json'))
  cpSync(inside(`${id}.json`), inside('d-copy.json'))
  const { snapshots, damaged } = await listSnapshots(folder)
  expect(snapshots).toMatchObject([{ name: 'Good' }])
  expect(damaged.map(({ message }) => message)).toEqual(
    ['line 2', 'not a snapshot', 'is a folder', 'same id'].map((words) => expect.stringContaining(words)),
  )
})

test.each(['../../escape', '/etc/x', 'C:\\x', '..', 'nul', '剣'.repeat(300)])(
  'the name %#  stays inside the folder',
  async (name) => {
    const folder = scratchProject({})
    const { id } = await takeSnapshot(folder, game('a'), { name })
    expect(readdirSync(dirname(folder), { recursive: true }).sort()).toEqual(
      ['game', 'game/balance.json', 'game/snapshots', `game/snapshots/${id}.json`].map((path) => join(path)),
    )
    expect((await readSnapshot(folder, name)).name).toBe(name)
  },
)

test('neither an id nor a link reaches outside the project', async () => {
  const [folder, other] = [scratchProject({}), scratchProject({})]
  await takeSnapshot(other, game('private'), { name: 'Private' })
  await expect(readSnapshot(folder, '../balance')).rejects.toThrow('has no snapshot')
  symlinkSync(join(other, 'snapshots'), join(folder, 'snapshots'))
  await expect(readSnapshot(folder, 'Private')).rejects.toThrow('is a link')
  await expect(takeSnapshot(folder, game('a'), { name: 'Out' })).rejects.toThrow('is a link')
})

test('a snapshot keeps its id and data when renamed, and comes back whole when deleted', async () => {
  const folder = scratchProject(game('now'))
  const { id } = await takeSnapshot(folder, game('one'), { name: 'Pass 1' })
  await expect(renameSnapshot(folder, id, { name: ' ', note: '' })).rejects.toThrow('needs a name')
  await renameSnapshot(folder, id, { name: 'Live "1"', note: 'Shipped' })
  await deleteSnapshot(folder, id)
  expect(await listSnapshots(folder)).toEqual({ snapshots: [], damaged: [] })
  await undeleteSnapshot(folder, id)
  expect(await readSnapshot(folder, 'Live "1"')).toMatchObject({ id, note: 'Shipped', document: game('one') })
})

test('a snapshot whose file name is taken can be deleted and brought back', async () => {
  const folder = scratchProject(game('now'))
  mkdirSync(join(folder, 'snapshots'))
  const put = (id) =>
    writeFileSync(
      join(folder, 'snapshots', 'live.json'),
      JSON.stringify({ id, name: id, time: '2020-01-01', data: game(id) }),
    )
  for (const id of ['one', 'two']) {
    put(id)
    await deleteSnapshot(folder, id)
  }
  for (const id of ['one', 'two']) await undeleteSnapshot(folder, id)
  expect((await listSnapshots(folder)).snapshots.map(({ id }) => id).sort()).toEqual(['one', 'two'])
})

test('a pass starts from the snapshot last taken or restored', () => {
  const pass = (id, parent) => ({ id, name: id, note: '', parent })
  const all = [pass('Live', null), pass('Beta', 'Live')]
  const kept = { ...pass('kept', 'Beta'), ...keptBeforeRestoring(all[0]) }
  const keptAgain = { ...pass('again', 'Live'), ...keptBeforeRestoring(kept) }
  expect(passStart([...all, kept]).id).toBe('Live')
  expect(passStart([...all, { ...kept, restored: undefined }]).id).toBe('Live')
  expect(passStart([...all, kept, keptAgain]).id).toBe('Beta')
  expect(keptAgain.name).toBe('Before restoring earlier work')
})
