import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { HELP_TOPICS } from '../src/ipc/commands/help'
import { readPage } from '../src/renderer/help/page'
import { ROOT } from './support/files'

const CONTENTS = join(ROOT, 'docs/README.md')
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '')

const linksIn = (file) => Array.from(proseOf(file).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link)

function leadsSomewhere(link, from) {
  const [path, anchor] = link.split('#')
  const file = path ? join(dirname(from), path) : from
  if (!existsSync(file)) return false
  return (
    !anchor ||
    readPage('', readFileSync(file, 'utf8')).sections.some(({ address }) => address === `#${anchor}`)
  )
}

test.each(PAGES)('every link of %s leads somewhere', (page) => {
  const from = join(ROOT, page)
  expect(linksIn(from).filter((link) => !leadsSomewhere(link, from))).toEqual([])
})

test('every topic that the app opens is in the manual', () => {
  expect(Object.values(HELP_TOPICS).filter((link) => !leadsSomewhere(link, CONTENTS))).toEqual([])
})

test('the contents list every page', () => {
  const listed = ['README.md', 'docs/README.md', ...linksIn(CONTENTS).map((link) => `docs/${link}`)]
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([])
})
