import { existsSync, readdirSync, readFileSync, watch, writeFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { command } from './bridge'
import { cliJson, expect, readJson, scratchFolder, scratchProject, test, type App } from './support'

const OPERATIONS = 200
const KILLS = 12
const IDS = ['a', 'b', 'c']
const LORE = 'long '.repeat(2000)
const WRITE_BACK = { force: false, addRows: false, removeRows: false }

const tableAt = (health) => `id,HP,Dmg,Lore\n${IDS.map((id) => `${id},${health},1,${LORE}\n`).join('')}`
const enemiesAt = (health) => IDS.map((id) => ({ id, health, damage: 1 }))
const weaponsAt = (damage) => IDS.map((id) => ({ id, damage }))

async function must({ page }: App, name: string, input?: unknown) {
  const { value, error } = await command(page, name, input)
  if (error) throw new Error(error.message)
  return value
}

/** Each takes the round's number, which is the value that it leaves in its file. */
const ROUND = [
  async function save(app: App, round: number) {
    const changes = [{ op: 'set', path: ['enemies'], value: enemiesAt(round) }]
    await must(app, 'project.edit', { label: 'Tune', changes })
    await must(app, 'project.save')
  },
  async function writeBack(app: App) {
    const { fingerprint } = await must(app, 'tables.previewWriteBack', WRITE_BACK)
    await must(app, 'tables.writeBack', { ...WRITE_BACK, fingerprint })
  },
  async function importWeapons(app: App, round: number) {
    const text = `id,Dmg\n${IDS.map((id) => `${id},${round}\n`).join('')}`
    const request = { origin: { kind: 'pasted', text }, choices: { list: 'weapons' } }
    const { fingerprint } = await must(app, 'tables.previewImport', request)
    await must(app, 'tables.import', { ...request, fingerprint })
    await must(app, 'project.save')
  },
  async function snapshot(app: App, round: number) {
    await must(app, 'snapshots.take', { name: String(round), note: '' })
  },
]

/** The project starts as round 1 would leave it. */
const roundOf = (operation: number) => 2 + Math.floor(operation / ROUND.length)

/** Every file must be just as the first `done` operations left it, or as the one after them would. */
function expectOldOrNew(folder: string, done: number) {
  const roundsOf = (step: number) => [done, done + 1].map((count) => roundOf(count - 1 - step))
  const [saved, written, imported, taken] = ROUND.map((_, step) => roundsOf(step))
  const read = (name: string) => readFileSync(join(folder, name), 'utf8')
  const { enemies, weapons, note } = readJson(folder, 'balance.json')
  expect(saved.map(enemiesAt)).toContainEqual(enemies)
  expect(imported.map(weaponsAt)).toContainEqual(weapons)
  expect(note).toBe(LORE)
  expect(written.map(tableAt)).toContain(read('enemies.csv'))
  if (written[0] > 1 || existsSync(join(folder, 'enemies.csv.bak')))
    expect(written.map((round) => tableAt(round - 1))).toContain(read('enemies.csv.bak'))

  const files = readdirSync(join(folder, 'snapshots')).filter((name) => name.endsWith('.json'))
  const snapshots = files.map((name) => readJson(folder, 'snapshots', name))
  expect(taken).toContain(1 + new Set(snapshots.map(({ name }) => name)).size)
  for (const { name, data } of snapshots)
    expect(data).toMatchObject({ enemies: enemiesAt(Number(name)), weapons: weaponsAt(Number(name)) })
}

/** Resolves at the `nth` change in the project's folders from now, which is in the midst of some write. */
function fileEvent(folder: string, nth: number) {
  return new Promise<void>((resolve) => {
    const watchers = [folder, join(folder, 'snapshots')].map((path) =>
      watch(path, () => {
        if (--nth > 0) return
        for (const watcher of watchers) watcher.close()
        resolve()
      }).unref(),
    )
  })
}

test('the app, killed at random moments during 200 saves, write-backs, imports and snapshots, leaves every file whole', async ({
  launch,
}) => {
  test.slow()
  const folder = scratchProject({ note: LORE, rules: { preset: '2d10' }, weapons: weaponsAt(1) })
  const userData = scratchFolder()
  mkdirSync(join(folder, 'snapshots'))
  writeFileSync(join(folder, 'enemies.csv'), tableAt(1))
  await cliJson('import', folder, join(folder, 'enemies.csv'), '--as', 'enemies')
  const moments = fc.sample(fc.noBias(fc.integer({ min: 1, max: 4 })), { seed: 1, numRuns: KILLS })
  let done = 0

  async function reopen() {
    const app = await launch({ folder, userData, keepSize: true })
    await expect(app.page.getByRole('navigation')).toBeVisible()
    await expect(app.page.getByText(/Not saved|Changed elsewhere|last good version/)).toBeHidden()
    const { value } = await command(app.page, 'project.readSource', { source: { kind: 'working' } })
    expect(JSON.parse(value)).toEqual(app.saved())
    return app
  }

  /** An operation that was cut short is the first to be done again. */
  async function workUntil(app: App, end: number) {
    for (; done < end; done++) await ROUND[done % ROUND.length](app, roundOf(done))
  }

  for (const [kill, moment] of moments.entries()) {
    const app = await reopen()
    // An odd stride has each kind of operation take its turn at being cut short.
    await workUntil(app, (kill + 1) * (Math.ceil(OPERATIONS / KILLS) | 1))
    const struck = fileEvent(folder, moment)
    const working = workUntil(app, Infinity)
    await Promise.race([struck, working])
    await Promise.all([app.kill(), expect(working).rejects.toThrow(/closed|crashed|destroyed/)])
    expectOldOrNew(folder, done)
  }
  await workUntil(await reopen(), done + ROUND.length)
  expectOldOrNew(folder, done)
})
