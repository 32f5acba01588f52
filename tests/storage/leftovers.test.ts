import { readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OpenProject } from '../../src/runtime/open-project'
import { updateProject } from '../../src/storage/project-file'
import { takeSnapshot } from '../../src/storage/snapshots'
import { scratchFolder, scratchProject } from '../support/files'

const ABANDONED = 'balance.json.tmp-1234567890abcdef'
const UNDER_WAY = 'balance.json.tmp-1234567890fedcba'
const NOT_OURS = ['balance.json.tmp-notes', 'other.json.tmp-1234567890abcdef']

function leaveBehind(folder, name) {
  writeFileSync(join(folder, name), '{')
  utimesSync(join(folder, name), 1, 1)
}

async function openAndClose(folder) {
  const listener = { onChange() {}, onNotice() {} }
  await (await OpenProject.open(join(folder, 'balance.json'), scratchFolder(), listener)).close()
}

test.each([
  ['saving', (folder) => updateProject(folder, (document) => ({ ...document, name: 'New' }))],
  ['opening', openAndClose],
])('%s clears away what a killed save left, and nothing else', async (_, act) => {
  const folder = scratchProject({ name: 'Old' })
  for (const name of [ABANDONED, ...NOT_OURS]) leaveBehind(folder, name)
  writeFileSync(join(folder, UNDER_WAY), '{')
  await act(folder)
  expect(readdirSync(folder).sort()).toEqual(['balance.json', UNDER_WAY, ...NOT_OURS])
})

test('a snapshot clears away one that was cut short', async () => {
  const folder = scratchProject({})
  await takeSnapshot(folder, { format: 1 }, { name: 'First' })
  leaveBehind(join(folder, 'snapshots'), 'second.json.tmp-1234567890abcdef')
  await takeSnapshot(folder, { format: 1 }, { name: 'Third' })
  expect(readdirSync(join(folder, 'snapshots')).map((name) => name.split('.').at(-1))).toEqual([
    'json',
    'json',
  ])
})
