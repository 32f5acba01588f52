import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cliJson } from '../support/cli'
import { scratchFolder, scratchProject } from '../support/files'
import { PARTY_GAME } from '../support/party-game'

const REASON = 'It calls for help.'

function withOgre(health) {
  const [rat, ogre] = PARTY_GAME.enemies
  const goals = ['nest', 'cave'].map((id) => ({ id, encounters: [id], min: 0.01 }))
  return scratchProject({
    ...PARTY_GAME,
    gauntlets: [],
    goals,
    enemies: [rat, { ...ogre, health, unmodelled: [REASON] }],
  })
}

test('goals, comparisons and notes say when their battles are approximate', async () => {
  const [before, after] = [withOgre(70), withOgre(50)]
  const { goals } = await cliJson('check', after, '--error=0.03')
  expect(goals.map(({ approximate }) => approximate)).toEqual([undefined, [expect.stringContaining(REASON)]])
  expect((await cliJson('compare', before, after, '--error=0.03')).approximate).toEqual(goals[1].approximate)
  const out = scratchFolder()
  await cliJson('notes', before, after, '--error=0.03', '--out', out)
  expect(readFileSync(join(out, 'patch-notes.md'), 'utf8')).toContain('Some are approximate')
})
