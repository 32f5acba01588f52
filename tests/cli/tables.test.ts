import { execFileSync, spawnSync } from 'node:child_process'
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, it } from 'vitest'
import { STUDIO_FILE } from '../core/tables/support'
import { cliJson, runCli } from '../support/cli'
import { readJson, scratchFolder, scratchProject } from '../support/files'
import { sharedPath, withoutShared } from '../support/shared'

const GAME = {
  name: 'Marsh <b>',
  rules: { preset: '2d10' },
  weapons: [{ id: 'knife', name: '=1+1', damage: '6-11' }],
}
const TABLE = 'Name,HP,Dmg\nWolf,55,7-12\n'
const read = (...path) => readFileSync(join(...path), 'utf8')

function change(folder, edit) {
  const document = readJson(folder, 'balance.json')
  edit(document)
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(document))
}

function pointLink(folder, file) {
  const path = join(folder, 'links', readdirSync(join(folder, 'links'))[0])
  writeFileSync(path, JSON.stringify({ ...readJson(path), file }))
}

/** A project whose wolf came from `place` and has since been tuned, and the user who imported it. */
async function tunedProject(place = 'monsters.csv') {
  const folder = scratchProject(GAME)
  const file = join(folder, place)
  const user = { env: { COUNTERWEIGHT_USER_DATA: scratchFolder() } }
  writeFileSync(file, TABLE)
  expect((await runCli(['import', folder, file, '--as', 'enemies'], user)).status).toBe(0)
  change(folder, (document) => (document.enemies[0].health = 60))
  return { folder, file, user }
}

describe('import', () => {
  it('names a row that it leaves out, and changes nothing on a dry run or a failure', async () => {
    const folder = scratchProject(GAME)
    const before = read(folder, 'balance.json')
    writeFileSync(join(folder, 'm.csv'), `${TABLE}Rat,lots,3\n`)
    const dry = await runCli(['import', '.', 'm.csv', '--as', 'enemies', '--dry-run', '--json'], {
      cwd: folder,
    })
    expect(dry.status).toBe(1)
    expect(JSON.parse(dry.stdout)).toMatchObject({ added: ['wolf'], changed: [], leftOut: [3] })
    expect(dry.stderr).toMatch(/m\.csv: row 3 "Rat" is left out: .*B3 \(HP\): "lots"/)

    const failed = await runCli(['import', '.', 'm.csv', '--as', 'enemies', '--column', 'HP=ignore'], {
      cwd: folder,
    })
    expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining('needs health') })
    expect(read(folder, 'balance.json')).toBe(before)
  })

  it.skipIf(withoutShared)('takes the SRD tables with no mapping, and sweeps them', async () => {
    const folder = scratchProject({ rules: { preset: 'd20' } })
    const weapons = await cliJson('import', folder, sharedPath('data/srd/weapons.csv'), '--as', 'weapons')
    const enemies = await cliJson('import', folder, sharedPath('data/srd/monsters.csv'), '--as', 'enemies')
    expect([weapons.added.length, enemies.added.length]).toEqual([36, 324])
    expect((await cliJson('run', folder)).tiers[0].cells).toHaveLength(36 * 324)
  })
})

describe('write-back', () => {
  it('writes the tuned cell and keeps a backup, but not on a dry run', async () => {
    const { folder, file } = await tunedProject()
    const expected = {
      files: [{ file: 'monsters.csv', changes: [{ id: 'wolf', field: 'health', before: 55, after: 60 }] }],
    }
    expect(await cliJson('write-back', folder, '--dry-run')).toMatchObject(expected)
    expect(read(file)).toBe(TABLE)
    expect(await cliJson('write-back', folder)).toMatchObject(expected)
    expect([read(file), read(`${file}.bak`)]).toEqual([TABLE.replace('55', '60'), TABLE])
  })

  it('reaches outside the project only for a user who has agreed to that path', async () => {
    const { folder, file, user } = await tunedProject('../monsters.csv')
    const stranger = await runCli(['write-back', folder, '--dry-run', '--json'])
    expect(stranger).toMatchObject({ status: 2, stderr: expect.stringContaining('--allow') })
    expect(stranger.stdout).not.toContain('55')
    expect((await runCli(['write-back', folder])).status).toBe(2)
    expect(read(file)).toBe(TABLE)

    expect((await runCli(['write-back', folder, '--dry-run', '--allow', file])).status).toBe(0)
    expect((await runCli(['write-back', folder], user)).status).toBe(0)
    expect(read(file)).toContain('60')
  })

  it("does not lend one project's agreement to another", async () => {
    const { folder, file, user } = await tunedProject('../monsters.csv')
    const other = scratchProject(folder)
    pointLink(other, file)
    expect((await runCli(['write-back', other], user)).status).toBe(2)
    expect(read(file)).toBe(TABLE)
  })

  it('follows no symbolic link out of the project, and leaves hidden folders alone', async () => {
    const { folder, file, user } = await tunedProject()
    const outside = scratchFolder()
    const victim = join(outside, 'victim.csv')
    mkdirSync(join(folder, '.git'))
    for (const path of [victim, join(folder, '.git', 'x.csv')]) writeFileSync(path, TABLE)
    symlinkSync(victim, join(folder, 'link.csv'))
    symlinkSync(outside, join(folder, 'linked'))
    for (const link of ['link.csv', 'linked/victim.csv', '.git/x.csv']) {
      pointLink(folder, link)
      expect((await runCli(['write-back', folder], user)).status, link).toBe(2)
      expect(read(folder, link)).toBe(TABLE)
    }

    writeFileSync(victim, 'precious')
    symlinkSync(victim, `${file}.bak`)
    pointLink(folder, 'monsters.csv')
    expect((await runCli(['write-back', folder], user)).status).toBe(0)
    expect([read(victim), lstatSync(`${file}.bak`).isSymbolicLink()]).toEqual(['precious', false])
  })

  const withoutLibreOffice = spawnSync('soffice', ['--version']).status !== 0

  it.skipIf(withoutLibreOffice)('leaves a workbook that LibreOffice opens with all else intact', async () => {
    const folder = scratchProject(GAME)
    const file = join(folder, 'studio.xlsx')
    copyFileSync(STUDIO_FILE, file)
    await runCli(['import', folder, file, '--as', 'enemies'])
    change(folder, (document) => (document.enemies[3].stats.crit = 0.35))
    await cliJson('write-back', folder)

    const out = scratchFolder()
    const profile = `-env:UserInstallation=${pathToFileURL(join(out, 'profile')).href}`
    copyFileSync(STUDIO_FILE, join(folder, 'before.xlsx'))
    execFileSync(
      'soffice',
      [profile, '--headless', '--convert-to', 'fods', '--outdir', out, file, join(folder, 'before.xlsx')],
      { stdio: 'ignore' },
    )
    // Page styles come out in a different order on each run, so the cells and their styles are compared.
    const [before, after] = ['before.fods', 'studio.fods'].map((name) =>
      read(out, name)
        .match(/<style:style style:name="ce[^]*?<\/style:style>|<office:body>[^]*/g)
        .join('\n'),
    )
    expect(after).toContain('table:formula="of:=[.C4]*2"')
    expect(after).toBe(before.replace('office:value="0.1"', 'office:value="0.35"').replace('>10%<', '>35%<'))
  })
})

describe('export', () => {
  it('writes the results with the numbers of a run, and names as text', async () => {
    const folder = scratchProject({
      ...GAME,
      enemies: [{ id: 'wolf', name: '<i>2-5', health: 55, damage: '7-12' }],
    })
    const { win } = (await cliJson('run', folder)).tiers[0].cells[0]
    const out = (extension) => join(folder, `results.${extension}`)
    await Promise.all(
      ['csv', 'xlsx', 'html'].map((extension) =>
        cliJson('export', folder, '--results', '--out', out(extension)),
      ),
    )

    expect(read(out('csv'))).toContain(`Enemy,'=1+1\r\n<i>2-5,${win}\r\n`)
    expect(await readSheet(out('xlsx'))).toEqual([
      ['Enemy', '=1+1'],
      ['<i>2-5', win],
    ])
    expect(Buffer.from(unzipSync(readFileSync(out('xlsx')))['xl/worksheets/sheet1.xml']).toString()).toMatch(
      /sqref="B2:B2".*<colorScale>/,
    )
    expect(read(out('html'))).toContain(`${(win * 100).toFixed(1)}%`)
    expect(read(out('html'))).not.toMatch(/<[bi]>/)
  })

  it("refuses an unknown format, and the project's own file", async () => {
    const folder = scratchProject(GAME)
    for (const name of ['out.pdf', 'balance.json']) {
      expect((await runCli(['export', folder, '--as', 'weapons', '--out', join(folder, name)])).status).toBe(
        2,
      )
    }
    expect([existsSync(join(folder, 'out.pdf')), readJson(folder, 'balance.json').name]).toEqual([
      false,
      GAME.name,
    ])
  })
})
