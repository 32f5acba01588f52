import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { execFileSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { codeCacheOf, scriptOf } from '../../src/cli/launch/compiled'
import { CLI } from '../support/cli'
import { ROOT, scratchFolder } from '../support/files'

function engineIn(folder) {
  const name = readdirSync(join(folder, 'chunks')).find((file) => /^engine-.*\.js$/.test(file))
  return join(folder, 'chunks', name)
}

test('V8 accepts the bytecode that the build saved for the engine', () => {
  const engine = engineIn(dirname(CLI))
  expect(scriptOf(engine, readFileSync(codeCacheOf(engine))).cachedDataRejected).toBe(false)
})

test('a command gives the same answer where the bytecode is cut short, or is another Node’s', () => {
  const copy = scratchFolder()
  cpSync(dirname(CLI), copy, { recursive: true })
  const game = join(ROOT, 'resources', 'examples', 'ashfall')
  const args = [join(copy, 'counterweight.js'), 'validate', game, '--json']
  const validate = () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
  const whole = validate()

  const cache = codeCacheOf(engineIn(copy))
  writeFileSync(cache, readFileSync(cache).subarray(0, 100_000))
  expect(validate()).toEqual(whole)
  rmSync(cache)
  expect(validate()).toEqual(whole)
})
