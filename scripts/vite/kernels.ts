import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Program } from 'assemblyscript'
import type Binaryen from 'assemblyscript/binaryen'
import type { Transform } from 'assemblyscript/transform'
import { writeFile } from 'atomically'
import type { Plugin } from 'vite'
import { finished, flagsFor, keepApart } from './finish.ts'
import { shapesIn } from './shapes.ts'

const PREFIX = 'virtual:wasm/'
/** Beside a kernel's own sources, these decide what it compiles to. */
const TOOLS = [
  'node_modules/assemblyscript/package.json',
  ...['kernels', 'finish', 'short-circuits', 'shapes'].map((name) => `scripts/vite/${name}.ts`),
]
const CACHE = 'node_modules/.cache/kernels'
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--use',
  'abort=',
  '--uncheckedBehavior',
  'always',
]

/** Serves `virtual:wasm/NAME` and `NAME/ENTRY`: assembly/NAME compiled to WebAssembly and inlined as a Uint8Array. */
export function kernels(): Plugin {
  return {
    name: 'counterweight:kernels',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null
      const [name, entry = 'index'] = id.slice(PREFIX.length + 1).split('/')
      const folder = `assembly/${name}`
      const sources = readdirSync(folder).map((file) => join(folder, file))
      for (const source of sources) this.addWatchFile(join(process.cwd(), source))
      const base64 = (await cachedBinary(folder, entry, sources)).toString('base64')
      // Every thread decodes this as it starts, and Node's own way is many times quicker.
      return this.environment.config.consumer === 'server'
        ? `export default Buffer.from('${base64}', 'base64')`
        : `export default Uint8Array.from(atob('${base64}'), (letter) => letter.charCodeAt(0))`
    },
  }
}

/** The compiler takes seconds to start, so its output is kept under a hash of all that decides it. */
async function cachedBinary(folder: string, entry: string, sources: string[]): Promise<Buffer> {
  const hash = createHash('sha256').update(entry)
  for (const file of [...sources, ...TOOLS]) hash.update(readFileSync(file))
  const cached = join(CACHE, `${hash.digest('hex')}.wasm`)
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true })
    await writeFile(cached, await compile(folder, entry))
  }
  return readFileSync(cached)
}

async function compile(folder: string, entry: string): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc')
  let binary: Uint8Array | undefined
  let shapes = ''
  const transform = {
    afterInitialize: (program: Program) => void (shapes = JSON.stringify(shapesIn(program))),
    afterCompile: (module: Binaryen.Module) => keepApart(folder, module),
  }
  const flags = [...FLAGS, ...flagsFor(folder)]
  const { error, stderr } = await main([`${folder}/${entry}.ts`, '--outFile', 'kernels.wasm', ...flags], {
    transforms: [transform as unknown as Transform],
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents
    },
  })
  if (error || !binary) throw new Error(`${folder} did not compile.\n${stderr.toString()}`)
  return finished(folder, binary, shapes)
}
