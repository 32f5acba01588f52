import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DiskCache } from '../../src/storage/disk-cache'
import { scratchFolder } from '../support/files'

async function store(folder, entries, limits) {
  const cache = new DiskCache(folder, limits)
  for (const [key, value] of entries) cache.add(key, value)
  await cache.flush()
}

const recall = async (folder, keys) => new Map(await new DiskCache(folder).read(keys))

test('thousands of results take a few files, and come back to the last digit', async () => {
  const folder = scratchFolder()
  const entries = Array.from({ length: 5000 }, (_, index) => [`key ${index}`, { win: 1 / (index + 3) }])
  await store(folder, entries)
  expect(readdirSync(folder)).toHaveLength(3)
  expect(
    await recall(
      folder,
      entries.map(([key]) => key),
    ),
  ).toEqual(new Map(entries))
})

test('damage to any byte gives the right value or none', async () => {
  const folder = scratchFolder()
  await store(folder, [['key', 0.123456]])
  const file = join(folder, readdirSync(folder)[0])
  const sound = readFileSync(file)
  for (let at = 0; at < sound.length; at++) {
    for (const damaged of [
      sound.subarray(0, at),
      sound.map((byte, index) => (index === at ? byte ^ 4 : byte)),
    ]) {
      writeFileSync(file, damaged)
      expect([0.123456, undefined]).toContain((await recall(folder, ['key'])).get('key'))
    }
  }
})

test('its folder may vanish, or be impossible to make', async () => {
  const folder = join(scratchFolder(), 'cache')
  await store(folder, [['old', 1]])
  const cache = new DiskCache(folder)
  await cache.read([])
  rmSync(folder, { recursive: true })
  expect(await cache.read(['old'])).toEqual([])
  writeFileSync(folder, 'a file in the way')
  cache.add('new', 2)
  await expect(cache.flush()).resolves.toBeUndefined()
})

test.each([{ files: 2 }, { entries: 2 }, { bytes: 130 }])(
  'past %o the least recently used file goes',
  async (limit) => {
    const folder = scratchFolder()
    const limits = { files: 99, entries: 99, bytes: 9999, ...limit }
    await store(folder, [['a', 1]], limits)
    await store(folder, [['b', 2]], limits)
    writeFileSync(join(folder, 'notes.txt'), 'not ours')
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1000, 1000)
    await recall(folder, ['a'])
    await store(folder, [['c', 3]], limits)
    expect([...(await recall(folder, ['a', 'b', 'c'])).keys()]).toEqual(['a', 'c'])
    expect(readdirSync(folder)).toContain('notes.txt')
  },
)
