/** The preload bridge, for tests of what lies behind it. */
import type { Page } from '@playwright/test'
import { escapeKeys } from '../../src/ipc/keys'

let ticket = 1_000_000

/** The main process's reply: `{ value }` or `{ error }`. */
export function command(page: Page, name: string, input?: unknown) {
  return page.evaluate((it) => globalThis.counterweight.commands[it.name](it.ticket, it.input), {
    name,
    input: escapeKeys(input),
    ticket: ticket++,
  })
}

export function setValue(page: Page, path: (string | number)[], value: unknown) {
  return command(page, 'project.edit', { label: `Set ${path.at(-1)}`, changes: [{ op: 'set', path, value }] })
}
