/** Driving the data screen, for the tests that need it. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { expect, type App } from './support'

export const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' })

export const sheet = (page: Page) => page.getByRole('tabpanel').first().getByRole('grid')

export async function openTab(page: Page, name: string) {
  const tabs = page.getByRole('tablist', { name: 'Data' })
  const tab = tabs.getByRole('tab', { name, exact: true })
  await tabs.waitFor()
  if (await tab.isVisible()) return tab.click()
  await pick(page, 'More lists', name)
}

/** Opens a picker by its button, and takes the entry that has this name. */
export async function pick(within: Page | Locator, button: string, name: string) {
  const page = 'page' in within ? within.page() : within
  await within.getByRole('button', { name: button, exact: true }).click()
  await page.getByRole('dialog').getByText(name, { exact: true }).and(page.locator('strong')).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** A cell of the row that has this name. */
export function cell(page: Page, name: string, column = 'name') {
  const header = page.getByRole('rowheader', { name, exact: true })
  return sheet(page).getByRole('row').filter({ has: header }).locator(`[data-column="${column}"]`)
}

/** Tabs and line ends in the text are those keys. */
export async function typeKeys(page: Page, text: string) {
  for (const part of text.split(/([\t\n])/).filter(Boolean)) {
    if (part === '\t' || part === '\n') await page.keyboard.press(part === '\t' ? 'Tab' : 'Enter')
    else await page.keyboard.type(part)
  }
}

export async function typeInto(page: Page, name: string, column: string, text: string) {
  await cell(page, name, column).click()
  await typeKeys(page, `${text}\n`)
}

export async function paste(app: App, text: string) {
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await app.page.keyboard.press('ControlOrMeta+v')
}

export async function fill(page: Page, label: string, text: string) {
  const box = page.getByRole('textbox', { name: label, exact: true }).last()
  await box.fill(text)
  await box.press('Enter')
}

export function saved(app: App, read: (doc) => unknown) {
  return expect.poll(() => read(app.saved()))
}

/** Changes the file as another program would, and waits until the window shows it. */
export async function changeOutside(app: App, change: (doc) => unknown) {
  const doc = app.saved()
  change(doc)
  doc.name += '!'
  writeFileSync(join(app.folder, 'balance.json'), JSON.stringify(doc, null, 2))
  await expect(app.page.getByText(doc.name, { exact: true }).first()).toBeAttached()
}
