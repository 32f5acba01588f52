/** Loads the build's chunks with the bytecode that was saved beside them, which spares each thread the parsing. */
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'

type Require = (id: string) => unknown

interface Chunk {
  exports: unknown
}

/** Bytecode suits one Node alone. Any other finds no such file, and compiles the text. */
export function codeCacheOf(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}.cache`
}

export function scriptOf(file: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`
  return new Script(source, { filename: file, cachedData })
}

/** A `require` for the files in `folder`. It leaves Node's own modules to `builtIn`. */
export function requireFrom(folder: string, builtIn: Require, loaded = new Map<string, Chunk>()): Require {
  return (id) => {
    if (!id.startsWith('.')) return builtIn(id)
    const file = join(folder, id)
    let chunk = loaded.get(file)
    if (!chunk) {
      loaded.set(file, (chunk = { exports: {} }))
      const cache = codeCacheOf(file)
      const script = scriptOf(file, existsSync(cache) ? readFileSync(cache) : undefined)
      const run = script.runInThisContext() as (...scope: unknown[]) => void
      run(chunk.exports, requireFrom(dirname(file), builtIn, loaded), chunk, file, dirname(file))
    }
    return chunk.exports
  }
}
