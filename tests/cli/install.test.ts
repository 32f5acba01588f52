import { execFile } from 'node:child_process'
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { ROOT, scratchFolder } from '../support/files'

const INSTALL_TIMEOUT_MS = 15 * 60_000

async function run(cwd, program, ...args) {
  // The outer npm's settings (its prefix, its script) would otherwise leak into these.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
  )
  const env = { ...Object.fromEntries(inherited), COUNTERWEIGHT_CACHE_DIR: scratchFolder() }
  const shell = process.platform === 'win32'
  return (await promisify(execFile)(program, args, { cwd, env, shell, maxBuffer: 1 << 26 })).stdout
}

async function expectWorksWhenInstalled(source) {
  const home = scratchFolder()
  writeFileSync(join(home, 'package.json'), '{}')
  await run(home, 'npm', 'install', '--prefer-offline', '--no-audit', source)
  const installed = readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))
  expect(installed, 'no Electron, nor any other package').toEqual(['counterweight'])

  for (const file of ['LICENSE', 'resources/balance.schema.json', 'dist/cli/THIRD-PARTY-NOTICES.txt'])
    expect(existsSync(join(home, 'node_modules', 'counterweight', file)), file).toBe(true)

  const counterweight = join(home, 'node_modules', '.bin', 'counterweight')
  await run(home, counterweight, 'init', 'game', '--example', 'ashfall')
  const { tiers } = JSON.parse(await run(home, counterweight, 'run', 'game', '--tier', '1', '--json'))
  expect(tiers[0].cells).toHaveLength(144)
}

/** The files as they are now, committed or not. Building in a copy leaves the other tests' dist alone. */
async function copyOfCheckout() {
  const copy = scratchFolder()
  const listing = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file))
  }
  return copy
}

test('installs from the tarball of npm pack', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const copy = await copyOfCheckout()
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction')
  await run(copy, 'npm', 'pack')
  await expectWorksWhenInstalled(
    join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz')),
    ),
  )
})

test('installs from a git URL', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const copy = await copyOfCheckout()
  await run(copy, 'git', 'init', '--quiet')
  await run(copy, 'git', 'add', '.')
  await run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '--no-gpg-sign',
    '-qm',
    'Test',
  )
  await expectWorksWhenInstalled(`git+${pathToFileURL(copy)}`)
})
