import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli'
import { readJson, scratchProject } from '../support/files'

const GAME = { rules: { preset: 'capped' } }

test('a doubtful table names its options, and the link keeps the answers for import and write-back', async () => {
  const folder = scratchProject(GAME)
  const table = join(folder, 'monsters.csv')
  const text = 'Name,HP,Damage,Hit,Fire Res\nŻołnierz,1.200,2d4 fire,90%,25\nRat,50,4,75%,-50\n'
  writeFileSync(table, iconv.encode(text, 'windows-1250'))
  const importWith = (options) => runCli(['import', folder, table, ...options.split(' ')])

  expect(await importWith('--json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--encoding windows-1250  Żołnierz'),
  })
  expect(await importWith('--encoding windows-1250')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--decimal comma {2}1.200 is 1200.*--scale E=percent {2}25 is 25%/s),
  })
  expect(await importWith('--encoding windows-1250 --decimal comma --scale E=percent')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Żołnierz hits the unarmored player (60 health) 90% of the time'),
  })
  expect(JSON.parse((await importWith('--json')).stdout)).toMatchObject({ added: [], changed: [] })

  const game = readJson(folder, 'balance.json')
  Object.assign(game.enemies[0], { health: 1500, damageType: 'cold', accuracy: 85, resist: { fire: 0.3 } })
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(game))
  expect((await runCli(['write-back', folder])).status).toBe(0)
  expect(iconv.decode(readFileSync(table), 'windows-1250')).toBe(
    text.replace('1.200,2d4 fire,90%,25', '1.500,2d4 cold,85%,30'),
  )
})

test('a table with no damage column gives that cause first, and once', async () => {
  const folder = scratchProject(GAME)
  const rows = Array.from({ length: 133 }, (_, n) => `Sword ${n},heavy`)
  writeFileSync(join(folder, 'weapons.csv'), ['Name,Feel', ...rows].join('\n'))
  const { status, stderr } = await runCli(['import', folder, join(folder, 'weapons.csv')])
  expect(status).toBe(2)
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringContaining('needs damage'),
    expect.stringContaining('"Feel"'),
  ])
})
