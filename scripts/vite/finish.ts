/** Does to a compiled kernel what Node 20 leaves undone. It inlines no call, which costs the hot loops a fifth. */
import { shortenCircuits } from './short-circuits.ts'

const LARGEST_INLINED = 130

/** A kernel of many small rules, which gains from inlining more, from plain jumps, and from dropping every test for null. */
const RULES = {
  folder: 'assembly/battle',
  largestInlined: 260,
  /** These are seldom reached, or lead back to themselves, so that inlining them would never end. */
  neverInlined: [
    'formula/calculate',
    'places/nearestFoe',
    'stats/workOutStats',
    'built-in-statuses/cure',
    'statuses/applyStatus',
    'statuses/endStatus',
    'statuses/endAllStatuses',
    'triggers/fall',
    'triggers/runFrom',
  ],
}

/** The rules keep their functions' names until they are finished. */
export function flagsFor(folder: string): string[] {
  return folder === RULES.folder ? ['--debug'] : []
}

export async function finished(folder: string, binary: Uint8Array, shapes: string): Promise<Uint8Array> {
  const { default: binaryen } = await import('assemblyscript/binaryen')
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt, MutableGlobals } =
    binaryen.Features
  const isRules = folder === RULES.folder
  const module = binaryen.readBinary(binary)
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt | MutableGlobals)
  binaryen.setDebugInfo(false)
  binaryen.setTrapsNeverHappen(isRules)
  if (isRules) {
    for (const name of RULES.neverInlined) {
      if (!module.getFunction(`${folder}/${name}`)) throw new Error(`${folder} has no function ${name}.`)
      binaryen.setPassArgument('no-inline', `${folder}/${name}`)
      module.runPasses(['no-inline'])
    }
    module.runPasses(['vacuum'])
  }
  binaryen.setAlwaysInlineMaxSize(isRules ? RULES.largestInlined : LARGEST_INLINED)
  module.runPasses(['inlining-optimizing'])
  binaryen.setTrapsNeverHappen(false)
  if (isRules) shortenCircuits(binaryen, module)
  module.addCustomSection('shapes', new TextEncoder().encode(shapes))
  return module.emitBinary()
}
