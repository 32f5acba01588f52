/** Runs the `console` blocks of the guide, and holds each command to the output that its page shows. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli'
import { ROOT, scratchFolder } from '../support/files'

const GUIDE = join(ROOT, 'docs/guide')
const LEFT_OUT = '…'
/** What stands in for the reader's own game, by page: a fixture, and the folder that the page calls it. */
const GAMES = {
  'godot.md': ['godot', 'my-game'],
  'rpg-maker.md': ['husk-harvest', 'Game'],
  'unity.md': ['unity', 'MyGame'],
}

const pages = readdirSync(GUIDE).map((name) => ({ name, text: readFileSync(join(GUIDE, name), 'utf8') }))
const cache = scratchFolder()

function stepsIn(text) {
  return [...text.matchAll(/^```console\n([^]*?)^```/gm)]
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((step) => {
      const [command, ...shown] = step.trimEnd().split('\n')
      const words = command.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'))
      return { command, words, shown }
    })
}

function deskFor({ name, text }) {
  const desk = scratchFolder()
  for (const [, file, contents] of text.matchAll(/ as `([\w.-]+)`:\n\n```\w+\n([^]*?)^```/gm))
    writeFileSync(join(desk, file), contents)
  const [fixture, folder] = GAMES[name] ?? []
  if (fixture) cpSync(join(ROOT, 'tests/fixtures/games', fixture), join(desk, folder), { recursive: true })
  return desk
}

function patternOf(shown) {
  const literal = (line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return new RegExp(
    `^${shown.map((line) => (line === LEFT_OUT ? '(.*\n)*?' : `${literal(line)}\n`)).join('')}$`,
  )
}

test.each(pages.filter(({ text }) => stepsIn(text).length > 0))(
  'the commands of $name print what it shows',
  async (page) => {
    const [cwd, steps] = [deskFor(page), stepsIn(page.text)]
    const env = { COUNTERWEIGHT_CACHE_DIR: cache, COUNTERWEIGHT_USER_DATA: scratchFolder() }
    let last = { status: 0, stdout: '', stderr: '' }
    for (const [at, { command, words, shown }] of steps.entries()) {
      const [program, ...args] = words
      if (command === 'echo $?') expect([String(last.status)]).toEqual(shown)
      else if (program === 'cat')
        expect.soft(readFileSync(join(cwd, args[0]), 'utf8')).toMatch(patternOf(shown))
      else {
        expect(program).toBe('counterweight')
        last = await runCli(args, { cwd, env })
        if (steps[at + 1]?.command !== 'echo $?') expect(last.status, `${command}\n${last.stderr}`).toBe(0)
        expect.soft(last.stdout, command).toMatch(patternOf(shown))
      }
    }
  },
  300_000,
)

test.each(pages)('$name has no command that goes untested', ({ text }) => {
  expect(text).not.toMatch(/^counterweight /m)
})
