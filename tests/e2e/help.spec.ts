import { goTo } from './results'
import { expect, test } from './support'

test('an empty screen and the Help menu open the manual, which is read by keyboard', async ({ launch }) => {
  const app = await launch({ project: { format: 1 } })
  const opening = app.electron.waitForEvent('window')
  await app.page.getByRole('button', { name: 'How this works' }).first().click()
  const help = await opening
  help.on('pageerror', (error) => app.errors.push(error.message))
  const title = help.getByRole('heading', { level: 1 })
  const article = help.getByRole('article')

  await expect(title).toHaveText('Get your game in')
  await expect.poll(() => article.getByRole('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)

  const link = article.getByRole('link', { name: 'the counterweight command' })
  await link.press('Enter')
  await expect(help.getByRole('heading', { name: 'The command line alone' })).toBeFocused()
  await expect(help.getByRole('heading', { name: 'The command line alone' })).toBeInViewport()
  await expect(article).toContainText('MIT licence')
  await expect(article.getByRole('link', { name: 'MIT licence' })).toHaveCount(0)
  await help.keyboard.press('Alt+ArrowLeft')
  await expect(link).toBeInViewport()

  await help.keyboard.press('ControlOrMeta+f')
  await help.keyboard.type('castledb backingfield')
  await help.keyboard.press('Enter')
  await expect(title).toHaveText('Game files')
  await expect(article).toContainText('<Health>k__BackingField')
  await help.getByRole('searchbox').clear()

  await goTo(app.page, 'Goals')
  await app.menu('help')
  await expect(help.getByRole('heading', { name: 'Say what you intend' })).toBeFocused()
  await app.menu('help:ci')
  await expect(help.getByRole('link', { name: 'Check in CI' })).toHaveAttribute('aria-current', 'page')
  await app.expectAccessible(help)
  expect(app.electron.windows()).toHaveLength(2)

  const quitting = app.electron.waitForEvent('close')
  await (await app.electron.browserWindow(app.page)).evaluate((window) => window.close())
  await quitting
})
