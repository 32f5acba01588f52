import { expect, test } from 'vitest'
import { skirmish } from '../core/tune/skirmish'
import { cliJson, runCli } from '../support/cli'
import { readJson, scratchProject } from '../support/files'

const GOALS = [
  { id: 'boss', name: 'A fair boss', min: 0.7, max: 0.8, enemyTags: ['boss'] },
  { id: 'quick', measure: 'turnsToKill', max: 9, wearing: 'worst', enemies: ['wolf'] },
]
const MATCHUP = ['--weapon=maul', '--enemy=ogre']

test('check fails with the offending matchup, and passes once tune has applied its proposal', async () => {
  const folder = scratchProject(skirmish({ goals: GOALS }))
  const failing = await runCli(['check', folder, '--json'])
  expect(failing.status).toBe(1)
  expect(JSON.parse(failing.stdout).goals).toMatchObject([
    { id: 'boss', passed: false, offenders: [{ tier: 1, weapon: 'maul', enemy: 'ogre', fault: 'tooLow' }] },
    { id: 'quick', passed: true, checked: 1, offenders: [] },
  ])

  const { applied, proposals } = await cliJson('tune', folder, '--apply')
  expect({ applied, fixes: proposals[0].fixes }).toEqual({ applied: true, fixes: ['boss'] })
  const passing = await runCli(['check', folder])
  expect(passing).toMatchObject({ status: 0, stdout: expect.stringContaining('passed  A fair boss.') })
})

test('tune gives the closest win rate first, and changes nothing', async () => {
  const folder = scratchProject(skirmish())
  const vary = ['--vary=enemies.ogre.health=20..40', '--vary=weapons.maul.accuracy=0..1']
  const { proposals, reached } = await cliJson(
    'tune',
    folder,
    ...vary,
    ...MATCHUP,
    '--target=0.6',
    '--within=0.05',
  )
  expect(reached).toBe(true)
  expect(readJson(folder, 'balance.json')).toEqual(skirmish())

  const edited = skirmish()
  for (const { list, id, field, after } of proposals[0].changes)
    edited[list].find((row) => row.id === id)[field] = after
  const { win } = await cliJson('duel', scratchProject(edited), ...MATCHUP, '--armor=vest')
  expect(proposals[0].win).toBeCloseTo(win, 9)
  expect(Math.abs(win - 0.6)).toBeLessThan(0.05)
})

test('tune says when the target is out of reach', async () => {
  const { status, stdout } = await runCli([
    'tune',
    scratchProject(skirmish()),
    '--vary=enemies.ogre.health=28..32',
    ...MATCHUP,
    '--target=1',
  ])
  expect(status).toBe(0)
  expect(stdout).toMatch(/cannot reach a win rate of 100.0%\. The closest is[^]*Ogre health: 30 → 28/)
})

test.each([
  [
    ['--vary=enemies.orge.health=1..9'],
    /balance.json: --vary enemies.orge.health=1..9: .*Did you mean "ogre"/,
  ],
  [['--vary=enemies.ogre.health=1..9'], /no goal to aim at/],
  [['--vary=enemies.ogre.health=1..9', '--target=0.5'], /both --weapon and --enemy/],
  [['--vary=enemies.ogre.health=1..9', ...MATCHUP, '--target=60'], /a fraction from 0 to 1/],
])('tune refuses %j', async (args, message) => {
  expect(await runCli(['tune', scratchProject(skirmish()), ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  })
})

test('validate names the row and the field of a bad goal', async () => {
  const { status, stdout } = await runCli([
    'validate',
    scratchProject(skirmish({ goals: [{ id: 'boss', min: 35 }] })),
    '--json',
  ])
  expect(status).toBe(2)
  expect(JSON.parse(stdout).errors).toMatchObject([{ list: 'goals', row: 1, id: 'boss', field: 'min' }])
})
