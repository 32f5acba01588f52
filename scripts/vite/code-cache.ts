/** Compiles a CommonJS build's chunks ahead of time, as Node 20 has no compile cache of its own. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import type { Plugin } from 'vite'
import { codeCacheOf, scriptOf } from '../../src/cli/launch/compiled.ts'

/** `chunks` names those that are worth it. */
export function codeCache(chunks: readonly string[]): Plugin {
  return {
    name: 'counterweight:code-cache',
    writeBundle({ dir }, bundle) {
      writeFileSync(join(dir!, 'package.json'), '{ "type": "commonjs" }\n')
      const files = Object.values(bundle)
        .filter((file) => file.type === 'chunk' && chunks.includes(file.name))
        .map(({ fileName }) => join(dir!, fileName))
      // Inner functions too. V8 takes a cache only under the flags that it was saved with, so they are put back first.
      setFlagsFromString('--no-lazy')
      const scripts = files.map((file) => scriptOf(file))
      setFlagsFromString('--lazy')
      files.forEach((file, i) => writeFileSync(codeCacheOf(file), scripts[i].createCachedData()))
    },
  }
}
