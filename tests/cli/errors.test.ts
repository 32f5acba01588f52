import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runCli } from '../support/cli'
import { readJson, ROOT, scratchProject } from '../support/files'
import { ONE_HIT, SKIRMISH } from './game'

const DUEL = 'duel . --weapon knife --enemy wolf'

async function refusal(line, cwd) {
  const result = await runCli(line.split(' ').filter(Boolean), { cwd })
  expect(result.status, result.stderr).toBe(2)
  expect(result.stderr).not.toMatch(/^\s+at /m)
  return result
}

describe.concurrent('bad usage exits with 2 and says why', () => {
  test.each([
    ['', /Usage: counterweight/],
    ['rnu .', /unknown command 'rnu'[^]*Did you mean run/],
    ['run', /missing required argument 'data'/],
    ['run . extra', /too many arguments/],
    ['run . --method fast', /auto, exact, sampled, published/],
    ['run . --jobs 0', /--jobs.*whole number from 1 to 64/],
    ['run . --error 5', /--error.*above 0 and at most 0\.5/],
    ['run . --tier 1.5', /--tier.*whole number/],
    ['run . --tier 7', /balance\.json: There is no tier 7\. Use 1\./],
    ['run nowhere --json', /no project at nowhere/],
    ['run .@missing', /no snapshot "missing"/],
    ['duel . --weapon knife', /required option '--enemy/],
    ['duel . --weapon knive --enemy wolf', /balance\.json: .*"knive"/],
    [`${DUEL} --armor cloak`, /balance\.json: .*"cloak"/],
    [`${DUEL} --terrain swamp`, /balance\.json: .*"swamp"/],
    [`${DUEL} --seed=`, /--seed.*whole number/],
    ['init new --example nothing', /Allowed choices are ashfall/],
    ['init new --example ashfall --preset d20', /cannot be used with/],
  ])('counterweight %s', async (line, message) => {
    const { stdout, stderr } = await refusal(line, scratchProject(ONE_HIT))
    expect(stderr).toMatch(message)
    expect(stdout).toBe('')
  })

  test('but help and the version exit with 0', async () => {
    const { version } = readJson(ROOT, 'package.json')
    expect(await runCli(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
    expect(await runCli(['--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/duel[^]*validate/),
    })
  })
})

describe.concurrent('bad data', () => {
  const faulty = {
    ...ONE_HIT,
    weapons: [{ id: 'knife', damage: '5-2', acuracy: 1 }],
    enemies: [{ id: 'wolf', health: 0, damage: 3 }],
  }

  test.each(['validate .', 'run .', DUEL])(
    '%s names the file, row and field of every problem',
    async (line) => {
      const { stderr } = await refusal(line, scratchProject(faulty))
      expect(stderr).toMatch(/^error: balance\.json: weapons row 1 "knife", damage/m)
      expect(stderr).toMatch(/^error: balance\.json: enemies row 1 "wolf", health/m)
      expect(stderr).toMatch(/^warning: balance\.json: weapons row 1 "knife", acuracy.*accuracy/m)
    },
  )

  test('validate --json lists them', async () => {
    const { errors, warnings } = JSON.parse(
      (await refusal('validate . --json', scratchProject(faulty))).stdout,
    )
    expect(errors).toMatchObject([
      { list: 'weapons', row: 1, id: 'knife', field: 'damage' },
      { list: 'enemies', row: 1, id: 'wolf', field: 'health' },
    ])
    expect(warnings).toContainEqual(expect.objectContaining({ field: 'acuracy' }))
  })

  test('two pieces in one slot are refused', async () => {
    const { stderr } = await refusal(`${DUEL} --armor vest,mail`, scratchProject(SKIRMISH))
    expect(stderr).toMatch(/balance\.json: .*"vest" and "mail" both go in the slot "chest"/)
  })

  test('a higher format is refused, and the file is untouched', async () => {
    const folder = scratchProject({ ...ONE_HIT, format: 2 })
    const text = () => readFileSync(join(folder, 'balance.json'), 'utf8')
    const before = text()
    writeFileSync(join(folder, 'enemies.csv'), 'Name,HP,Damage\nRat,5,1\n')
    for (const line of ['run .', 'import . enemies.csv', 'snapshot . --name a'])
      expect((await refusal(line, folder)).stderr).toMatch(/format 2.*Update Counterweight/)
    expect(text()).toBe(before)
  })

  test('export replaces neither the working data nor a snapshot', async () => {
    const folder = scratchProject(ONE_HIT)
    await runCli(['snapshot', '.', '--name', 'live'], { cwd: folder })
    const [snapshot] = readdirSync(join(folder, 'snapshots'))
    for (const line of [
      'export .@live --as weapons --out balance.json',
      `export . --out snapshots/${snapshot}`,
    ])
      expect((await refusal(line, folder)).stderr).toContain("the project's own file")
  })

  test('validate --json still answers when the file is not JSON', async () => {
    const folder = scratchProject(ONE_HIT)
    writeFileSync(join(folder, 'balance.json'), '{\n  "format": 1,\n  "name": oops\n}')
    const { stdout, stderr } = await refusal('validate . --json', folder)
    expect(stderr).toMatch(/balance\.json.*line 3/)
    expect(JSON.parse(stdout).errors).toHaveLength(1)
  })

  test.each(['run .', DUEL])('%s names a formula that fails only in a fight', async (line) => {
    const rules = { ...ONE_HIT.rules, damage: 'x / armor' }
    const { stdout, stderr } = await refusal(line, scratchProject({ ...ONE_HIT, rules }))
    expect(stderr).toMatch(/^error: balance\.json: rules, damage.*zero/m)
    expect(stdout).toBe('')
  })
})
