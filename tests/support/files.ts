import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** A new empty folder outside the checkout, removed when the test run ends (scratch-root.ts). */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.COUNTERWEIGHT_TEST_SCRATCH ?? tmpdir(), 'cw-'))
}

export function examplePath(name = 'ashfall'): string {
  return join(ROOT, 'resources', 'examples', name)
}

/** A scratch project folder, made from a document, a project folder or a JSON file. */
export function scratchProject(source: object | string): string {
  const folder = join(scratchFolder(), 'game')
  const file = join(folder, 'balance.json')
  mkdirSync(folder)
  if (typeof source !== 'string') writeFileSync(file, JSON.stringify({ format: 1, ...source }, null, 2))
  else if (statSync(source).isDirectory()) cpSync(source, folder, { recursive: true })
  else writeFileSync(file, readFileSync(source))
  return folder
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), 'utf8'))
}

export function savedLinks(project: string) {
  const folder = join(project, 'links')
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.filter((name) => name.endsWith('.link.json')).map((name) => readJson(folder, name))
}
