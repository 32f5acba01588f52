import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import type { Plugin } from 'vite'

const MODULE = 'virtual:kernels'
const RESOLVED = `\0${MODULE}`
const SOURCES = 'assembly'
const CACHE = 'node_modules/.cache/kernels'
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert']

/** Serves `virtual:kernels`: assembly/kernels.ts compiled to WebAssembly and inlined as a Uint8Array. */
export function kernels(): Plugin {
  return {
    name: 'counterweight:kernels',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    async load(id) {
      if (id !== RESOLVED) return null
      const sources = readdirSync(SOURCES)
        .filter((name) => name.endsWith('.ts'))
        .map((name) => join(SOURCES, name))
      for (const source of sources) this.addWatchFile(join(process.cwd(), source))
      const base64 = (await cachedBinary(sources)).toString('base64')
      return `export default Uint8Array.from(atob('${base64}'), (letter) => letter.charCodeAt(0))`
    },
  }
}

/** The compiler takes seconds to start, so its output is kept under a hash of all that decides it. */
async function cachedBinary(sources: string[]): Promise<Buffer> {
  const hash = createHash('sha256').update(FLAGS.join(' '))
  for (const file of [...sources, 'node_modules/assemblyscript/package.json']) hash.update(readFileSync(file))
  const cached = join(CACHE, `${hash.digest('hex')}.wasm`)
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true })
    await writeFile(cached, await compile())
  }
  return readFileSync(cached)
}

async function compile(): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc')
  let binary: Uint8Array | undefined
  const { error, stderr } = await main([`${SOURCES}/kernels.ts`, '--outFile', 'kernels.wasm', ...FLAGS], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents
    },
  })
  if (error || !binary) throw new Error(`The kernels did not compile.\n${stderr.toString()}`)
  return binary
}
