import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { applyChanges } from '../../src/core/project/edits'
import { planFileImport } from '../../src/core/tables/import/import-file'
import { withMappings } from '../../src/core/tables/mapping'
import * as files from '../../src/storage/files'
import { openGameFolder } from '../../src/storage/game-on-disk'
import { readSource } from '../../src/storage/linked-files'
import { planSources } from '../../src/storage/plan-sources'
import { prepareWriteBack, writePrepared } from '../../src/storage/write-back'
import { ROOT, scratchFolder } from '../support/files'
import { sharedPath, withoutShared } from '../support/shared'

/** A project's folder with a copy of a game in it. */
function studio(engine: string, from = join(ROOT, 'tests', 'fixtures', 'games')) {
  const folder = scratchFolder()
  const game = join(folder, 'game')
  cpSync(join(from, engine), game, { recursive: true })
  let project = { document: { format: 1, rules: { preset: '2d10' } }, mappings: [] }
  const read = (file) => readFileSync(join(game, file), 'utf8')
  return {
    folder,
    game,
    read,
    rows: () => project.document.enemies,
    all: () =>
      Object.fromEntries(
        readdirSync(game, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => relative(game, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
          .map((file) => [file, read(file)]),
      ),
    change: (file, from, to) => writeFileSync(join(game, file), read(file).replace(from, to)),
    async import(name, choices = {}) {
      const path = join(game, name)
      const file = { name, link: `game/${name}`, bytes: await readSource(path), game: openGameFolder(path) }
      const { preview, changes, mappings } = planFileImport(project, file, { list: 'enemies', ...choices })
      project = {
        document: applyChanges(project.document, changes),
        mappings: withMappings(project.mappings, mappings),
      }
      return {
        ...preview,
        messages: [...preview.leftOut, ...preview.doubts].map(({ message }) => message).join('\n'),
      }
    },
    set(id, path, value) {
      const row = project.document.enemies.findIndex((enemy) => enemy.id === id)
      project.document = applyChanges(project.document, [
        { op: 'set', path: ['enemies', row, ...path], value },
      ])
    },
    async writeBack(options = {}) {
      const links = { mappings: project.mappings, damaged: [] }
      const prepared = await prepareWriteBack(folder, links, {
        tables: (sources) => planSources(project, sources, options),
      })
      const { reports, mappings } = await writePrepared(folder, prepared)
      project.mappings = withMappings(project.mappings, mappings)
      return reports
    },
  }
}

const BITE = { id: 'bite', name: 'Bite', cooldown: 0, damage: 6 }

describe('a folder of Godot resources', () => {
  async function imported() {
    const godot = studio('godot')
    await godot.import('enemies')
    return { ...godot, before: godot.all() }
  }

  it('is read with its subfolders, references and defaults, and written back unchanged', async () => {
    const { rows, writeBack, all, before } = await imported()
    expect(rows()).toEqual([
      {
        id: 'alpha',
        name: 'Alpha',
        health: 120,
        damage: '6-12',
        stats: { speed: 2 },
        moves: [{ id: 'maul', name: 'Maul', cooldown: 2, damage: 14 }, BITE],
      },
      { id: 'rat', name: 'rat', health: 20, damage: '1-2', stats: { speed: 1 } },
      {
        id: 'bog-wolf',
        name: 'Bog Wolf',
        health: 55,
        damage: '4-9',
        stats: { speed: 1.5, hideArmor: 1 },
        moves: [BITE],
      },
    ])
    expect(await writeBack()).toMatchObject([{ changes: [], skipped: [], warnings: [], written: [] }])
    expect(all()).toEqual(before)
  })

  it.each(['\n', '\r\n'])(
    'gains the lines that it left out, and nothing appears beside it (%j)',
    async (eol) => {
      const godot = studio('godot')
      godot.change('enemies/rat.tres', /\n/g, eol)
      await godot.import('enemies')
      const before = godot.all()
      godot.set('rat', ['health'], 9)
      godot.set('rat', ['damage'], '1-4')
      godot.set('rat', ['stats', 'speed'], 3)
      godot.set('alpha', ['moves', 0, 'damage'], 15)
      godot.set('alpha', ['moves', 0, 'when'], 0.5)
      const [{ backup, skipped }] = await godot.writeBack()
      expect(godot.all()).toEqual({
        ...before,
        'enemies/rat.tres':
          before['enemies/rat.tres'] + ['max_hp = 9', 'damage = Vector2i(1, 4)', 'speed = 3.0', ''].join(eol),
        'enemies/bosses/alpha.tres': before['enemies/bosses/alpha.tres'].replace('14', '15'),
      })
      expect([skipped, relative(godot.folder, backup).slice(0, 7)]).toEqual([[], 'backups'])
      expect(readFileSync(backup, 'utf8')).toBe(before['enemies/bosses/alpha.tres'])
    },
  )

  it('names a default that cannot be had, and writes it once it is typed', async () => {
    const godot = studio('godot')
    godot.change('scripts/enemy.gd', 'float = 1', 'float = pace() * 2')
    expect((await godot.import('enemies')).messages).toContain('rat.tres, speed: it is unknown')
    godot.set('rat', ['stats'], { speed: 2.5 })
    await godot.writeBack()
    expect(godot.read('enemies/rat.tres')).toMatch(/\("1"\)\nspeed = 2.5\n$/)
    rmSync(join(godot.game, 'scripts'), { recursive: true })
    expect((await godot.import('enemies')).messages).toMatch(
      /rat.tres.*max_hp.*its script scripts.enemy.gd cannot be read/,
    )
  })

  it('writes a shared move only if all who have it agree, whatever their links', async () => {
    const godot = studio('godot')
    await godot.import('enemies/wolf.tres')
    await godot.import('enemies/bosses')
    const before = godot.all()
    godot.set('bog-wolf', ['moves', 0, 'damage'], 7)
    const [{ skipped }] = await godot.writeBack({ force: true })
    expect(skipped).toMatchObject([
      { reason: 'Alpha (moves) shares this value in bite.tres, and does not agree on it' },
    ])
    expect(godot.all()).toEqual(before)
    godot.set('alpha', ['moves', 1, 'damage'], 7)
    expect(await godot.writeBack()).toMatchObject([{ skipped: [] }, { skipped: [] }])
    expect(godot.all()).toEqual({ ...before, 'moves/bite.tres': before['moves/bite.tres'].replace('6', '7') })
  })

  it('names and skips the files that are no such row', async () => {
    const godot = studio('godot')
    const { messages, added, leftOut } = await godot.import('.')
    expect([added.length, leftOut]).toEqual([3, []])
    expect(messages).toMatch(/Skipped: project.godot \(no data file\)[^]*have no health: moves.bite.tres/)
  })

  it('does not take a move whose damage may be a default for one that has none', async () => {
    const godot = studio('godot')
    rmSync(join(godot.game, 'scripts/move.gd'))
    godot.change('moves/bite.tres', 'damage = 6', '')
    expect((await godot.import('enemies')).messages).toContain(
      'wolf.tres, moves: it is unknown: Bite gives no damage',
    )
  })

  it('follows a moved file by its uid', async () => {
    const godot = studio('godot')
    renameSync(join(godot.game, 'moves/bite.tres'), join(godot.game, 'bite.tres'))
    await godot.import('enemies')
    expect(godot.rows()[2].moves).toEqual([BITE])
  })

  it.each([
    ['is gone', () => {}, 'there is no such file'],
    [
      'is half saved',
      ({ game }) => writeFileSync(join(game, 'moves/bite.tres'), '[gd_resource]\n[resource]\nname ='),
      'moves/bite.tres: Line 3',
    ],
    [
      'lies outside',
      ({ change }) => change('enemies/wolf.tres', 'res://moves', 'res://..'),
      'outside the game’s folder',
    ],
    ...(process.platform === 'win32'
      ? []
      : [
          [
            'is a symbolic link out',
            ({ game, folder }) => symlinkSync(join(folder, 'bite.tres'), join(game, 'moves/bite.tres')),
            'outside the game’s folder',
          ],
        ]),
  ])('refuses a needed reference whose file %s', async (_, spoil, reason) => {
    const godot = studio('godot')
    renameSync(join(godot.game, 'moves/bite.tres'), join(godot.folder, 'bite.tres'))
    spoil(godot)
    const { refusal } = await godot.import('enemies/wolf.tres')
    expect(refusal).toMatch(/moves refers to .*bite.tres \(enemies.wolf.tres, line 19\)/)
    expect([refusal.includes(reason), godot.rows()]).toEqual([true, undefined])
    const unneeded = await godot.import('enemies/wolf.tres', { columns: [{ column: 'moves', as: null }] })
    expect(unneeded.added).toHaveLength(1)
  })

  it('names a cycle that a column leads round', async () => {
    const godot = studio('godot')
    godot.change(
      'moves/bite.tres',
      '[resource]',
      '[ext_resource path="res://enemies/wolf.tres" id="9"]\n[resource]\nuser = ExtResource("9")',
    )
    const { refusal } = await godot.import('enemies/wolf.tres', {
      columns: [{ column: 'moves[0].user.max_hp', as: 'health' }],
    })
    expect(refusal).toContain('is a cycle of references, from moves/bite.tres back to enemies/wolf.tres')
  })

  it('is refused whole for one damaged file', async () => {
    const godot = studio('godot')
    godot.change('enemies/wolf.tres', /9\)[^]*/, '')
    await expect(godot.import('enemies')).rejects.toThrow(
      'enemies/wolf.tres: Line 16 is not valid Godot text',
    )
  })

  it('is written whole or not at all', async () => {
    const { set, writeBack, all, before, game } = await imported()
    set('alpha', ['health'], 100)
    set('bog-wolf', ['health'], 50)
    chmodSync(join(game, 'enemies/wolf.tres'), 0o444)
    expect((await writeBack())[0].error).toMatch(/wolf.tres: it is read-only/)
    chmodSync(join(game, 'enemies/wolf.tres'), 0o644)

    const write = files.writeAtomically
    let writesLeft = Infinity
    const disk = vi.spyOn(files, 'writeAtomically').mockImplementation(async (file, bytes) => {
      if (file.endsWith('wolf.tres') || writesLeft-- <= 0)
        throw new files.FileError('write', file, { code: 'ENOSPC' })
      await write(file, bytes)
    })
    expect((await writeBack())[0].error).toMatch(/the disk is full. No file was changed.$/)
    expect(all()).toEqual(before)
    writesLeft = 1
    expect((await writeBack())[0].error).toMatch(/Only these files were written: \S*alpha.tres.$/)
    disk.mockRestore()
  })
})

describe('a folder of Unity assets', () => {
  it('is read through its guids, and a shared asset is written once its rows agree', async () => {
    const unity = studio('unity')
    await unity.import('Assets/Enemies')
    const stats = { health: 30, rating: 2, stats: { speed: 3.5 } }
    expect(unity.rows()).toEqual([
      { id: 'archer', name: 'Archer', ...stats, damage: '1-6' },
      {
        id: 'goblin',
        name: 'Goblin',
        ...stats,
        damage: '2-5',
        note: 'Small and mean.',
        moves: [{ id: 'slash', name: 'Slash', cooldown: 1, damage: '3-8' }],
      },
    ])
    const before = unity.all()
    unity.set('goblin', ['health'], 35)
    expect((await unity.writeBack())[0].skipped).toMatchObject([{ isConflict: true }])
    expect(unity.all()).toEqual(before)

    unity.set('archer', ['health'], 35)
    unity.set('goblin', ['moves', 0, 'damage'], '3-10')
    await unity.writeBack()
    expect(unity.all()).toEqual({
      ...before,
      'Assets/GoblinStats.asset': before['Assets/GoblinStats.asset'].replace('Field: 30', 'Field: 35'),
      'Assets/Attacks/Slash.asset': before['Assets/Attacks/Slash.asset'].replace('Damage: 8', 'Damage: 10'),
    })
  })

  it('skips a binary asset', async () => {
    const unity = studio('unity')
    writeFileSync(join(unity.game, 'Assets/Enemies/Light.asset'), Buffer.from([0, 0, 1, 9, 0, 0]))
    expect((await unity.import('Assets/Enemies')).messages).toContain('Light.asset (not saved as text)')
  })

  it('names a guid that no asset has', async () => {
    const unity = studio('unity')
    rmSync(join(unity.game, 'Assets/Attacks/Slash.asset.meta'))
    expect((await unity.import('Assets/Enemies')).refusal).toMatch(
      /^Goblin.asset, attacks refers to .*line 19\), but no .asset.meta/,
    )
  })
})

it.skipIf(withoutShared).each([
  ['roguelike/actors', 'enemies', ['Orc', 'Player', 'Troll']],
  ['roguelike/items', 'weapons', ['Dagger', 'Sword']],
  ['open-rpg', 'enemies', ['bear_stats', 'bugcat_stats', 'squirrel_stats', 'wolf_stats']],
])('reads the real %s given only the list, and changes no byte', async (folder, list, names) => {
  const godot = studio('godot', sharedPath('data'))
  const { added, leftOut } = await godot.import(folder, { list })
  expect([added.map(({ name }) => name), leftOut]).toEqual([names, []])
  expect(await godot.writeBack()).toMatchObject([{ changes: [], skipped: [], written: [] }])
})
