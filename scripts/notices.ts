import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

interface License {
  readonly name: string
  readonly version: string
  readonly identifier?: string
  readonly text?: string
}

const INTRODUCTION = `Counterweight includes the software below, each under its own licence.
Those of Electron and Chromium are in LICENSE.electron.txt and LICENSES.chromium.html.`

/** One text from the licence lists that the builds in `folder` left (vite/licenses.ts). */
export function thirdPartyNotices(folder: string): string {
  const licenses = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.licenses.json'))
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as License[])
  const sections = licenses.map(({ name, version, identifier = 'see its text', text = '' }) =>
    `${name} ${version} (${identifier})\n\n${text}`.trim(),
  )
  return `${[INTRODUCTION, ...new Set(sections.sort())].join(`\n\n${'-'.repeat(80)}\n`)}\n`
}
