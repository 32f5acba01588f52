import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPng } from '../support/png'
import { cellValues, percent, sweepDone } from './results'
import { cliJson, examplePath, expect, ROOT, scratchFolder, test } from './support'

test.skip(process.platform !== 'linux', 'only the Linux build is an archive that a test can unpack')

/** Packages the built app as `npm run package` does, and unpacks it outside the checkout. */
function unpackedRelease() {
  const [release, home] = [scratchFolder(), scratchFolder()]
  execFileSync('npx', ['tsx', 'scripts/package.ts', release], { cwd: ROOT })
  const archive = readdirSync(release).find((name) => name.endsWith('.tar.gz'))
  execFileSync('tar', ['-xzf', join(release, archive), '-C', home, '--strip-components=1'])
  return home
}

test('the packaged app sweeps the example, outside the checkout', async ({ launch }) => {
  test.slow()
  const home = unpackedRelease()
  const app = await launch({
    packaged: join(home, 'counterweight-app'),
    args: ['--example'],
  })
  const { page, electron, dialogs } = app
  expect(await electron.evaluate(({ app }) => app.getAppPath())).toBe(join(home, 'resources', 'app.asar'))

  await sweepDone(page)
  const { tiers } = await cliJson('run', examplePath(), '--tier', '1')
  const expected = tiers[0].cells.map(({ weapon, enemy, win }) => [`${weapon} ${enemy}`, percent(win)])
  await expect.poll(() => cellValues(page)).toEqual(Object.fromEntries(expected))

  const fonts = await page.evaluate(() =>
    [...document.fonts].map(({ family, status }) => `${family} ${status}`),
  )
  expect(fonts).toContain('Inter Variable loaded')

  const picture = join(scratchFolder(), 'heatmap.png')
  await dialogs.willSave(picture)
  await page
    .getByRole('button', { name: /^Export/ })
    .first()
    .click()
  await page.getByRole('button', { name: 'Save PNG…' }).click()
  await expect(page.getByText(`Saved ${picture}`)).toBeVisible()
  expect(readPng(readFileSync(picture)).width).toBe(1600)

  const [help] = await Promise.all([electron.waitForEvent('window'), app.menu('help:find')])
  const heatmap = help.getByRole('article').getByRole('img').first()
  await expect.poll(() => heatmap.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)

  expect(readdirSync(join(home, 'resources'))).toEqual(
    expect.arrayContaining(['LICENSE', 'balance.schema.json']),
  )
  const notices = readFileSync(join(home, 'resources', 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  for (const name of [
    '@vue/runtime-core',
    'echarts',
    'electron-store',
    'fraction.js',
    '@fontsource-variable/inter',
  ]) {
    expect(notices).toContain(`\n${name} `)
  }
})
