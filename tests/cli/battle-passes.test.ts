import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { edited, textsIn } from '../core/publish/pass'
import { cliJson, runCli } from '../support/cli'
import { scratchFolder, scratchProject } from '../support/files'
import { PARTY_GAME } from '../support/party-game'
import { SMALL_PARTY_GAME } from '../support/small-party-game'

const ROUGH = ['--method', 'sampled', '--error', '0.03']
const passOf = (edit, game = PARTY_GAME) => [game, edited(edit, game)].map((one) => scratchProject(one))

/** With the pictures in it. */
async function notesOf(pass, ...args) {
  const out = scratchFolder()
  const { items } = await cliJson('notes', ...pass, '--out', out, '--format', 'html', ...ROUGH, ...args)
  const page = readFileSync(join(out, 'patch-notes.html'), 'utf8').replace(/%[0-9A-F]{2}/g, ' ')
  return { items, page: page.replace(/base64[^)]*/g, '') }
}

test('compare names the board of each move, and leaves out battles that the edit does not touch', async () => {
  const { moved } = await cliJson(
    'compare',
    ...passOf((game) => (game.enemies[0].damage = '1d6+5')),
    ...ROUGH,
  )
  expect(new Set(moved.map(({ board, column }) => `${board} ${column}`))).toEqual(
    new Set(['parties-encounters nest', 'parties-encounters strays', 'parties-gauntlets cellar']),
  )
  for (const { before, after, standardError } of moved)
    expect(Math.abs(after - before)).toBeGreaterThan(2 * standardError)
})

test('notes mark each item for the side that has it', async () => {
  const game = edited((copy) => {
    copy.skills.push({ id: 'slam', name: 'Slam', damage: '2d8+2' })
    copy.enemies[1].moves = [{ skill: 'slam' }]
  }, PARTY_GAME)
  const pass = passOf((copy) => {
    copy.heroes[0].defense = 12
    copy.skills[2].damage = '4d4'
    copy.skills[3].damage = '3d8+6'
    copy.statuses[0].effects[0].by = -12
    copy.enemies[0].health = 16
    copy.encounters[2].members[0].count = 2
    copy.parties[0].supplies.potion = 0
  }, game)
  const { items } = await notesOf(pass, '--charts', 'none')
  expect(items.map(({ name, mark }) => `${name} ${mark}`)).toEqual([
    'Knight nerf',
    'The pair nerf',
    'Flare buff',
    'Slam buff',
    'Burn buff',
    'Rat buff',
    'Strays nerf',
  ])
})

test('notes name no hidden row, even one that a public row rests on', async () => {
  const pass = passOf((game) => {
    game.enemies.push({ id: 'lich', name: 'Lich', health: 30, damage: 9, moves: [{ skill: 'doom' }] })
    game.skills.push({ id: 'doom', name: 'Doom', damage: 12 })
    game.heroes[0].moves = [{ skill: 'doom' }]
    game.encounters.push({ id: 'crypt', name: 'Crypt', members: [{ enemy: 'lich' }] })
    game.encounters[0].members.push({ enemy: 'lich' })
    game.gauntlets[0].steps.push({ encounter: 'crypt' })
    game.gauntlets[0].steps[0].times = 3
    game.enemies[0].health = 8
  })
  const { items, page } = await notesOf(
    pass,
    '--leave-out',
    'lich,doom,strays',
    '--charts',
    'delta,ranking,card',
  )
  expect(items.map(({ name }) => name)).toContain('Rat')
  expect(page).toContain('Nest')
  expect(page).not.toMatch(/lich|doom|crypt|strays/i)
})

test('a chart takes any board, and a skill has a card', async () => {
  const [before, after] = passOf((game) => (game.skills[2].damage = '4d4'))
  const textsOf = async (...args) => {
    const out = join(scratchFolder(), 'chart.svg')
    await cliJson('chart', after, '--against', before, '--out', out, ...ROUGH, ...args)
    return textsIn(readFileSync(out, 'utf8'))
  }
  expect(await textsOf('--kind', 'delta', '--rows', 'heroes', '--columns', 'gauntlets')).toEqual(
    expect.arrayContaining(['Cleric', 'Cellar']),
  )
  const card = await textsOf('--kind', 'card', '--item', 'flare')
  expect(card).toEqual(expect.arrayContaining(['Flare', 'Nest', '• damage 2d4 → 4d4']))
  expect(card).not.toContain('Cave')
})

test('check fails on a battle outside its band', async () => {
  const folder = scratchProject({ ...PARTY_GAME, goals: [{ id: 'safe', encounters: ['nest'], min: 0.99 }] })
  const { stdout, status } = await runCli(['check', folder, '--json', ...ROUGH])
  expect(status).toBe(1)
  expect(JSON.parse(stdout).goals[0].offenders).toMatchObject([
    { board: 'parties-encounters', row: 'pair', column: 'nest', fault: 'tooLow' },
  ])
})

test('tune aims a battle at a figure', async () => {
  const battle = ['--ours', 'pair', '--theirs', 'cave', '--target', '0.8', '--within', '0.1']
  const vary = ['--vary', 'enemies.ogre.health=20..70:10']
  const { proposals } = await cliJson('tune', scratchProject(PARTY_GAME), ...battle, ...vary, ...ROUGH)
  expect(proposals[0]).toMatchObject({ retest: 'confirmed', changes: [{ id: 'ogre', field: 'health' }] })
  expect(Math.abs(proposals[0].win - 0.8)).toBeLessThan(0.1)
})

test('run finds the level that each battle needs', async () => {
  const board = ['--rows', 'parties', '--columns', 'encounters']
  const { levels } = await cliJson('run', scratchProject(PARTY_GAME), ...board, '--levels', ...ROUGH)
  const [cave, strays] = ['cave', 'strays'].map((id) => levels.find(({ column }) => column === id))
  expect(strays.even).toBe(1)
  expect(cave.even).toBeGreaterThan(3)
  expect(cave.safe).toBeGreaterThan(cave.even)
})

test('run shows people the battles of a game that has no duels, and scripts the duels', async () => {
  const folder = scratchProject(PARTY_GAME)
  expect((await runCli(['run', folder, ...ROUGH])).stdout).toMatch(/^Encounter +Best/m)
  const { stdout, stderr } = await runCli(['run', folder, '--json', ...ROUGH])
  expect(JSON.parse(stdout).tiers[0].cells).toEqual([])
  expect(stderr).toContain('add --rows parties --columns encounters')
})

const NEST = ['--ours', 'pair', '--theirs', 'nest']

test('what-if gives each value’s result, and its change from now on the same dice', async () => {
  const args = [
    'what-if',
    scratchProject(PARTY_GAME),
    ...NEST,
    '--vary',
    'enemies.rat.health=6..18:6',
    ...ROUGH,
  ]
  const [less, now, more] = (await cliJson(...args)).points
  const weaker = scratchProject(edited((game) => (game.enemies[0].health = 6), PARTY_GAME))
  expect(less.value).toBe((await cliJson('battle', weaker, ...NEST, ...ROUGH)).win)
  expect(now.change).toEqual({ value: 0, standardError: 0 })
  expect(more.change.value).toBeCloseTo(more.value - now.value)
  expect((await runCli(args)).stdout).toMatch(/18 +[\d.]+% +−[\d.]+ pts ± [\d.]+/)
})

test('compare shares one battle’s shift among the edits that reach it', async () => {
  const pass = passOf((game) => {
    game.enemies[0].health = 7
    game.enemies[1].health = 20
    game.heroes[0].defense = 18
  })
  const { before, after, shares } = await cliJson('compare', ...pass, ...NEST, ...ROUGH)
  expect(shares.map(({ changes }) => changes[0].id).sort()).toEqual(['knight', 'rat'])
  expect(shares[0].value + shares[1].value).toBeCloseTo(after - before)
  expect((await runCli(['compare', ...pass, ...NEST, ...ROUGH])).stdout).toMatch(
    /Rat: health 12 → 7 +\+[\d.]+ pts ± /,
  )
})

test('battle says what each hero, skill and supply is worth', async () => {
  const { worth } = await cliJson('battle', scratchProject(PARTY_GAME), ...NEST, '--worth', ...ROUGH)
  const [flare, chant] = ['flare', 'chant'].map((id) => worth.find((each) => each.id === id))
  expect(worth.map(({ list }) => list).join()).toBe('heroes,heroes,skills,skills,skills,supplies')
  expect(flare.win).toBeGreaterThan(2 * flare.standardErrors.win)
  expect(chant.win).toBeLessThan(0)
})

test('a game with no foes is compared on its roster', async () => {
  const roster = { ...SMALL_PARTY_GAME, enemies: [], encounters: [], parties: [] }
  const { movers } = await cliJson('compare', ...passOf((game) => (game.heroes[0].health = 22), roster))
  expect(movers.map(({ board, id }) => `${board} ${id}`).sort()).toEqual([
    'heroes-heroes knight',
    'heroes-heroes mage',
  ])
})

test.each([
  [['--rows', 'weapons', '--columns', 'enemies'], 'Pike'],
  [['--measure', 'turnsToKill'], 'Pike'],
  [['--tier', '2'], 'Road'],
])('chart %j finds its board in a game of duels, battles and gauntlets', async (flags, name) => {
  const game = edited((copy) => {
    copy.tiers.push({ tier: 2 })
    copy.parties[0].tier = 'all'
    copy.weapons = [{ id: 'pike', name: 'Pike', damage: 6 }]
    copy.gauntlets = [{ id: 'road', name: 'Road', tier: 2, steps: [{ encounter: 'camp' }] }]
  }, SMALL_PARTY_GAME)
  const out = join(scratchFolder(), 'chart.svg')
  await cliJson('chart', scratchProject(game), '--kind', 'heatmap', '--out', out, ...flags)
  expect(textsIn(readFileSync(out, 'utf8'))).toContain(name)
})
