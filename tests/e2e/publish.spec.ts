import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readJson, scratchProject } from '../support/files'
import { readPng } from '../support/png'
import { goTo, sweepDone } from './results'
import { AWKWARD_NAME, SMALL_GAME } from './small-game'
import { cliJson, expect, scratchFolder, test } from './support'

const ESCAPED_NAME = '&lt;b&gt;Épée&lt;/b&gt; &amp; {a|b}'

/** A snapshot, then a buff, a nerf and a weapon that is not out yet. */
async function tunedProject() {
  const folder = scratchProject(SMALL_GAME)
  await cliJson('snapshot', folder, '--name', 'Launch')
  const game = structuredClone(SMALL_GAME)
  game.weapons[0].damage = '8-12'
  game.weapons[1].accuracy = -1
  game.weapons.push({ id: 'ray', name: 'Secret Ray', damage: '20-30' })
  game.armor.push({ id: 'aegis', name: 'Secret Plate', slot: 'chest', rating: 9 })
  writeFileSync(join(folder, 'balance.json'), JSON.stringify(game))
  return folder
}

async function saved(app, button, name) {
  const file = join(scratchFolder(), name)
  await app.dialogs.willSave(file)
  await app.page.getByRole('button', { name: button }).click()
  await expect(app.page.getByText(`Saved ${file}`).first()).toBeVisible()
  return readFileSync(file)
}

test('a chart is exported as PNG, as SVG and to the clipboard', async ({ launch }) => {
  const app = await launch({ folder: await tunedProject() })
  const { page } = app
  await sweepDone(page)
  await page
    .getByRole('button', { name: /^Export/ })
    .first()
    .click()
  const dialog = page.getByRole('dialog', { name: 'Export chart' })
  const preview = async () => decodeURIComponent(await dialog.getByRole('img').getAttribute('src'))

  await test.step('the preview follows the choices', async () => {
    await expect.poll(preview).toContain('Secret Ray')
    await dialog.getByRole('checkbox', { name: 'Secret Ray' }).uncheck()
    await dialog.getByLabel('Title', { exact: true }).fill('Patch 1.1 打刀')
    await dialog.getByRole('radio', { name: 'Dark' }).click()
    await dialog.getByRole('radio', { name: '3×' }).click()
    await expect.poll(preview).toContain('Patch 1.1 打刀')
    await app.expectAccessible()
  })

  await test.step('the files', async () => {
    const svg = String(await saved(app, 'Save SVG…', 'a.svg'))
    expect(`data:image/svg+xml,${svg}`).toBe(await preview())
    expect(svg).toContain(`>${ESCAPED_NAME}</text>`)
    expect(svg).not.toContain('Secret Ray')
    const png = await saved(app, 'Save PNG…', 'a.png')
    expect(readPng(png)).toEqual({ width: 2400, height: 1350, corner: [0x17, 0x18, 0x1d, 255] })
  })

  await test.step('the clipboard', async () => {
    await dialog.getByRole('button', { name: 'Copy' }).click()
    await expect(dialog.getByRole('status')).toContainText('Copied')
    const width = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read()
      return (await createImageBitmap(await item.getType('image/png'))).width
    })
    expect(width).toBe(2400)
  })

  await dialog.getByRole('group', { name: 'Columns' }).getByRole('button', { name: 'None' }).click()
  await expect(dialog.getByText('Nothing to draw')).toBeVisible()
  await expect(dialog.getByRole('button', { name: 'Save PNG…' })).toBeDisabled()
})

test('patch notes are previewed, and saved just as the command line writes them', async ({ launch }) => {
  const folder = await tunedProject()
  const reason = { list: 'weapons', id: 'knife', field: 'damage', before: '5-9', after: '8-12' }
  mkdirSync(join(folder, 'reasons'))
  writeFileSync(
    join(folder, 'reasons', 'knife.json'),
    JSON.stringify({ ...reason, text: 'Nobody picked it.' }),
  )
  const app = await launch({ folder })
  const { page } = app
  await goTo(page, 'Notes')
  const preview = page.getByRole('region', { name: 'Preview' })
  const entry = (name) => preview.locator('article > ul > li', { hasText: `${name}:` }).first()

  await expect(entry('Knife')).toHaveText(/damage 5–9 → 8–12Buff wins \d+% → \d+%Nobody picked it\./)
  await expect(entry(AWKWARD_NAME)).toContainText('accuracy 2 → −1Nerf')
  await expect(preview.locator('b')).toHaveCount(0)
  await expect(preview.locator('article')).toContainText('Secret Ray New')
  await page.getByRole('checkbox', { name: 'Secret Ray' }).uncheck()
  await page.getByRole('checkbox', { name: 'Secret Plate' }).uncheck()
  await page.getByLabel('Title', { exact: true }).fill('Patch 1.1')

  await test.step('a hidden row stays hidden under a new id', async () => {
    const game = readJson(join(folder, 'balance.json'))
    Object.assign(game.weapons.at(-1), { id: 'beam', name: 'Secret Ray II', formerIds: ['ray'] })
    writeFileSync(join(folder, 'balance.json'), JSON.stringify(game))
    await expect(page.getByRole('checkbox', { name: 'Secret Ray II' })).not.toBeChecked()
  })
  await expect(preview).toHaveAttribute('aria-busy', 'false')
  await expect(preview.locator('article')).not.toContainText('Secret Ray')
  await expect(preview.getByRole('img')).toHaveCount(2)
  await app.expectAccessible()
  await page.getByRole('radio', { name: 'Light' }).click()

  const fromCli = scratchFolder()
  const cliArgs = [
    'notes',
    `${folder}@Launch`,
    folder,
    '--out',
    fromCli,
    '--title',
    'Patch 1.1',
    '--leave-out',
    'ray,aegis',
  ]
  await cliJson(...cliArgs)

  await test.step('Markdown and its pictures go into a new folder each time', async () => {
    const parent = scratchFolder()
    for (const name of ['patch-1-1', 'patch-1-1-2']) {
      await app.dialogs.willOpen(parent)
      await page.getByRole('button', { name: 'Save notes…' }).click()
      await expect(page.getByText(`Saved ${join(parent, name)}`).first()).toBeVisible()
    }
    expect((await app.dialogs.shown()).filter(({ defaultPath }) => !defaultPath)).toEqual([])
    const files = readdirSync(join(parent, 'patch-1-1')).sort()
    expect(files).toEqual(['patch-notes.md', 'tier-1-delta.png', 'tier-1-ranking.png'])
    expect(readFileSync(join(parent, 'patch-1-1', files[0]), 'utf8')).toContain(
      '- **Knife**: damage 5–9 → 8–12\n  - **Buff** wins',
    )
    for (const file of files) {
      expect(
        readFileSync(join(parent, 'patch-1-1', file)).equals(readFileSync(join(fromCli, file))),
        file,
      ).toBe(true)
    }
  })

  await test.step('HTML is one file', async () => {
    await page.getByRole('radio', { name: 'HTML' }).click()
    const html = String(await saved(app, 'Save notes…', 'notes.html'))
    expect(html).toContain(`<strong>${ESCAPED_NAME}</strong>`)
    expect(html).not.toContain('Secret')
  })

  await test.step('BBCode is shown as source', async () => {
    await page.getByRole('radio', { name: 'Steam BBCode' }).click()
    await page.getByRole('switch', { name: 'Source' }).check()
    await expect(preview).toContainText('[*][b]Knife[/b]: damage 5–9 → 8–12')
  })

  await page.getByLabel('Item for a card').selectOption({ label: 'Knife' })
  await page.getByRole('button', { name: 'Export card' }).click()
  expect(String(await saved(app, 'Save SVG…', 'card.svg'))).toContain('• damage 5–9 → 8–12')
})

test('a chart from Compare names no snapshot, and says when it is cut', async ({ launch }) => {
  const enemies = Array.from({ length: 33 }, (_, at) => ({ id: `Rat ${at}`, health: 20 + at, damage: 9 }))
  const game = { weapons: [{ id: 'Knife', damage: 7 }], enemies }
  const folder = scratchProject(game)
  await cliJson('snapshot', folder, '--name', 'Before the layoffs')
  writeFileSync(
    join(folder, 'balance.json'),
    JSON.stringify({ ...game, weapons: [{ id: 'Knife', damage: 9 }] }),
  )
  const { page } = await launch({ folder })
  await goTo(page, 'Compare')
  await page.getByRole('button', { name: 'Export chart' }).first().click()
  await page.getByRole('menuitem', { name: 'The difference…' }).click()
  const dialog = page.getByRole('dialog', { name: 'Export chart' })
  const preview = async () => decodeURIComponent(await dialog.getByRole('img').getAttribute('src'))
  await expect.poll(preview).toContain('>Before → After · 30 of 33 enemies<')
  expect(await preview()).not.toMatch(/layoffs|Working data/)
  await dialog.getByLabel('Name for After').fill('1.1')
  await dialog.getByRole('checkbox', { name: 'Rat' }).first().uncheck()
  await expect.poll(preview).toContain('>Before → 1.1 · 29 of 32 enemies<')
})
