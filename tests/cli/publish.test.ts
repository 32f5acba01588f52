import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { fallbackFonts } from '../../src/storage/system-fonts'
import { edited, GAME, textsIn } from '../core/publish/pass'
import { CLI, cliJson, runCli } from '../support/cli'
import { scratchFolder, scratchProject } from '../support/files'
import { readPng } from '../support/png'

const folder = scratchProject(GAME)
const hasChineseFont = (await fallbackFonts('剣')).missing.length === 0

beforeAll(async () => {
  await cliJson('snapshot', folder, '--name', 'Launch')
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(edited((game) => (game.weapons[0].damage = 16))))
})

async function chart(name, ...args) {
  const out = join(scratchFolder(), name)
  await cliJson('chart', folder, '--out', out, ...args)
  return readFileSync(out)
}

test.each([
  ['heatmap', 'Win rate, Tier 1'],
  ['delta', 'Before → After'],
  ['side-by-side', 'Before'],
  ['ranking', 'no change'],
  ['card', '• damage 12 → 16'],
  ['history', 'Version 1'],
])('chart --kind %s', async (kind, text) => {
  const svg = String(await chart('a.svg', '--kind', kind, '--item', 'sword', '--leave-out', 'mail'))
  expect(textsIn(svg)).toContain(text)
  expect(svg).not.toContain('Launch')
})

test('the designer may name the versions', async () => {
  expect(textsIn(String(await chart('a.svg', '--kind', 'delta', '--labels', '1.0,1.1')))).toContain(
    '1.0 → 1.1',
  )
})

test('a PNG warns of the texts that come out as boxes, and of no others', async () => {
  const out = join(scratchFolder(), 'a.png')
  const args = ['--kind', 'heatmap', '--out', out, '--title', 'Axe \u{10fffd}', '--subtitle', 'Меч 🔥']
  expect((await runCli(['chart', folder, ...args])).stderr).toContain(
    'of "Axe \u{10fffd}" are drawn as boxes',
  )
})

test('writing notes again clears what earlier runs left, and nothing of the user’s', async () => {
  const out = scratchFolder()
  const notes = (...args) =>
    runCli(['notes', `${folder}@Launch`, folder, '--out', out, '--charts', 'delta,card', ...args])
  await notes()
  await notes('--format', 'html')
  expect(readdirSync(out).sort()).toEqual([
    'card-1.png',
    'patch-notes.html',
    'patch-notes.md',
    'tier-1-delta.png',
  ])

  cpSync(join(out, 'card-1.png'), join(out, 'banner.png'))
  writeFileSync(
    join(out, 'card-2.png'),
    Buffer.concat([readFileSync(join(out, 'card-1.png')), Buffer.from('edited')]),
  )
  const { stderr } = await notes('--format', 'bbcode', '--leave-out', 'sword')
  expect(readdirSync(out).sort()).toEqual(['banner.png', 'card-2.png', 'patch-notes.txt'])
  expect(stderr).toContain('card-2.png is not part of these notes')
})

test('a PNG has the size, scale and background asked for', async () => {
  const dark = await chart(
    'a.png',
    '--kind',
    'heatmap',
    '--theme',
    'dark',
    '--size',
    '700x400',
    '--scale',
    '3',
  )
  expect(readPng(dark)).toEqual({ width: 2100, height: 1200, corner: [0x17, 0x18, 0x1d, 255] })
  const clear = await chart('a.png', '--kind', 'delta', '--against', `${folder}@Launch`, '--transparent')
  expect(readPng(clear)).toEqual({ width: 1600, height: 900, corner: [0, 0, 0, 0] })
})

async function drawsApart(...titles) {
  const [first, second] = await Promise.all(
    titles.map((title) => chart('a.png', '--kind', 'heatmap', '--title', title)),
  )
  return !first.equals(second)
}

test('a PNG draws accented letters, not boxes', async () => expect(await drawsApart('É', 'Ž')).toBe(true))
test.skipIf(!hasChineseFont)('and Chinese ones', async () => expect(await drawsApart('剣', '盾')).toBe(true))

test('the built files draw a PNG with no node_modules in reach', () => {
  const home = scratchFolder()
  cpSync(dirname(CLI), home, { recursive: true })
  const args = ['counterweight.js', 'chart', folder, '--kind', 'heatmap', '--out', 'a.png', '--no-cache']
  execFileSync(process.execPath, args, { cwd: home })
  expect(readPng(readFileSync(join(home, 'a.png'))).width).toBe(1600)
})

test.each([
  ['markdown', ['patch-notes.md', 'tier-1-delta.png', 'tier-1-ranking.png'], '(tier-1-delta.png)'],
  ['bbcode', ['patch-notes.txt', 'tier-1-delta.png', 'tier-1-ranking.png'], '[img]tier-1-delta.png[/img]'],
  ['html', ['patch-notes.html'], 'src="data:image/svg+xml,'],
])('notes --format %s', async (format, files, picture) => {
  const out = join(scratchFolder(), 'new')
  const { items } = await cliJson('notes', `${folder}@Launch`, folder, '--out', out, '--format', format)
  expect(items).toMatchObject([{ name: 'Iron Sword', mark: 'buff', changes: ['damage 12 → 16'] }])
  expect(readdirSync(out).sort()).toEqual(files)
  expect(readFileSync(join(out, files[0]), 'utf8')).toContain(picture)
})

test.each([
  [['chart', folder, '--kind', 'heatmap'], 'a.jpg', 'must end in .png or .svg'],
  [['chart', folder, '--kind', 'heatmap', '--tier', '9'], 'a.png', 'There is no tier 9'],
  [['chart', folder, '--kind', 'card'], 'a.png', 'Give --item'],
  [['chart', folder, '--kind', 'card', '--item', 'mail'], 'a.png', 'neither a weapon nor an enemy'],
  [['chart', folder, '--kind', 'heatmap', '--leave-out', 'sword,axe'], 'a.png', 'no matchup to draw'],
  [['chart', folder, '--kind', 'heatmap', '--size', '9000x9000'], 'a.png', 'too large'],
  [['chart', `${folder}@Launch`, '--kind', 'delta'], 'a.png', 'Give --against'],
  [['notes', folder, folder, '--leave-out', 'swrod'], 'notes', 'no item has the id "swrod"'],
])('bad usage %# writes nothing', async (args, name, message) => {
  const out = join(scratchFolder(), name)
  expect(await runCli([...args, '--out', out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(out)).toBe(false)
})
