import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { scratchProject } from '../support/files'
import { ONE_HIT, ONE_HIT_WIN } from './game'

it('snapshots, lists and compares balance passes', async () => {
  const folder = scratchProject(ONE_HIT)
  const live = await cliJson('snapshot', folder, '--name', 'Live', '--note', 'As shipped')
  expect(await cliJson('compare', `${folder}@Live`, folder)).toMatchObject({
    changes: [],
    shifts: [],
    verdicts: [],
  })

  const weapons = [{ id: 'dagger', formerIds: ['knife'], name: 'Knife', damage: 10, accuracy: -3 }]
  writeFileSync(join(folder, 'balance.json'), JSON.stringify({ ...ONE_HIT, weapons }))
  const { changes, shifts } = await cliJson('compare', `${folder}@${live.id}`, folder)
  const { win } = await cliJson('duel', folder, '--weapon', 'dagger', '--enemy', 'wolf')
  expect(changes).toMatchObject([
    { list: 'weapons', id: 'dagger', field: 'accuracy', before: 0, after: -3 },
    { list: 'weapons', id: 'dagger', field: 'id', before: 'knife', after: 'dagger' },
  ])
  expect(shifts).toMatchObject([
    {
      tier: 1,
      weapon: 'dagger',
      enemy: 'wolf',
      before: expect.closeTo(ONE_HIT_WIN, 9),
      after: expect.closeTo(win, 9),
      noise: false,
    },
  ])
  expect((await runCli(['compare', `${folder}@Live`, folder])).stdout).toContain('Knife: accuracy 0 → −3')

  await cliJson('snapshot', folder, '--name', 'Next')
  writeFileSync(join(folder, 'snapshots', 'broken.json'), '{ "id": ')
  const { status, stdout, stderr } = await runCli(['snapshots', folder, '--json'])
  expect([status, stderr]).toEqual([0, expect.stringMatching(/damaged.*broken\.json/)])
  expect(JSON.parse(stdout)).toMatchObject([
    { name: 'Live', note: 'As shipped', time: live.time, parent: null },
    { name: 'Next', parent: live.id, summary: 'Knife: accuracy 0 → −3 and id knife → dagger' },
  ])
})

it('refuses an empty name, an unknown snapshot and a missing project', async () => {
  const folder = scratchProject(ONE_HIT)
  for (const [args, message] of [
    [['snapshot', folder, '--name', ' '], 'needs a name'],
    [['compare', `${folder}@Nothing`, folder], 'no snapshot "Nothing"'],
    [['snapshots', join(folder, 'missing')], 'no project'],
  ]) {
    expect(await runCli(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  }
})
