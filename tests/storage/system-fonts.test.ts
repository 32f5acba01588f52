import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fallbackFonts } from '../../src/storage/system-fonts'
import { scratchFolder } from '../support/files'

test('each script gets an installed font, or is named as missing', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'nested'))
  writeFileSync(join(folder, 'nested', 'msyh.ttc'), 'Chinese')
  const folders = [join(folder, 'absent'), folder]

  const { fonts, missing } = await fallbackFonts('剣 검', folders)
  expect(fonts.map(String)).toEqual(['Chinese'])
  expect(missing).toEqual(['Korean'])
  expect(await fallbackFonts('Épée → меч', folders)).toEqual({ fonts: [], missing: [] })
})
