import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from './support/files'

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '')

function anchorsIn(file) {
  return Array.from(proseOf(file).matchAll(/^#+ (.+)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

test.each(PAGES)('every link of %s leads somewhere', (page) => {
  const from = join(ROOT, page)
  const broken = [...proseOf(from).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(from), path) : from
      return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))
    },
  )
  expect(broken.map(([link]) => link)).toEqual([])
})
