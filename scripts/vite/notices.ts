/** Third-party notices, from Vite's own lists of what each build bundles. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Plugin } from 'vite'

export const NOTICES = 'THIRD-PARTY-NOTICES.txt'
export const LIST_SUFFIX = '.licenses.json'

interface License {
  readonly name: string
  readonly version: string
  readonly identifier?: string
  readonly text?: string
}

/**
 * Leaves a list of licences in the build's folder. It is named after the entry, because the utility
 * process is a build within the main one, with the same settings and folder.
 */
export function licenseList(): Plugin {
  return {
    name: 'counterweight:license-list',
    config({ build }) {
      const input = build?.rolldownOptions?.input
      const entry = typeof input === 'string' ? basename(input) : 'index'
      return { build: { license: { fileName: entry + LIST_SUFFIX } } }
    },
  }
}

/** For a build that ships alone: writes its notices beside it. */
export function notices(): Plugin[] {
  return [licenseList(), { name: 'counterweight:notices', writeBundle: ({ dir }) => writeNotices(dir!) }]
}

/** Gathers every list under `folder` into one text there. */
export function writeNotices(folder: string): void {
  const sections = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(LIST_SUFFIX))
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as License[])
    .map(section)
  const parts = [
    'Counterweight includes this software, each under its own licence.',
    ...new Set(sections.sort()),
  ]
  writeFileSync(join(folder, NOTICES), `${parts.join(`\n\n${'-'.repeat(80)}\n`)}\n`)
}

function section({ name, version, identifier = 'see its text', text }: License): string {
  // The Apache licence asks for a package's NOTICE file to be passed on too, and a font has a licence of its own.
  const notices = ['NOTICE', 'LICENSE_FONT']
    .map((file) => join('node_modules', name, file))
    .flatMap((file) => (existsSync(file) ? readFileSync(file, 'utf8').trim() : []))
  return [`${name} ${version} (${identifier})`, ...notices, text].filter(Boolean).join('\n\n')
}
