import { realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { realPath } from '../../src/storage/files'
import { asOnDisk } from '../../src/storage/linked-files'
import { scratchFolder } from '../support/files'

// As on a RAM disk or a cloud drive of Windows.
vi.mock('node:fs/promises', async (original) => ({
  ...(await original()),
  realpath: () => Promise.reject(Object.assign(new Error('illegal operation'), { code: 'EISDIR' })),
}))

it("finds a real path where the system's own call fails", async () => {
  const folder = scratchFolder()
  expect(await realPath(folder)).toBe(realpathSync(folder))
})

it('names a file as the disk does, however it was typed', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'Monsters.csv'), '')
  expect(await asOnDisk(folder, 'monsters.CSV')).toBe(join(folder, 'Monsters.csv'))
})
