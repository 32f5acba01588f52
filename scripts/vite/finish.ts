/** Does to a compiled kernel what Node 20 leaves undone. It inlines no call, which costs the hot loops a fifth. */
import type Binaryen from 'assemblyscript/binaryen'
import { shortenCircuits } from './short-circuits.ts'

const LARGEST_INLINED = 130

/** A kernel of many small rules, which gains from inlining more, from plain jumps, and from dropping every test for null. */
const RULES = {
  folder: 'assembly/battle',
  largestInlined: 260,
  /** Inlining would never end for those that lead back to themselves, and the seldom reached would crowd the rest. */
  neverInlined: {
    'acting-order': ['lowestOverPicks', 'rollForBattle', 'orderByFormula'],
    action: ['takeBoundAction', 'takeUsualAction', 'moveAfter'],
    advance: ['conclude'],
    attack: ['aimVolley'],
    'built-in-statuses': ['cure', 'afflict', 'advanceSchedule'],
    doubles: ['withoutNoise'],
    formula: ['calculate', 'applyRarer', 'read', 'whatIsLeft'],
    gauntlet: ['beginStep', 'nextBetweenMove', 'nextStartTriggers'],
    luck: ['rollUneven'],
    moves: ['passesFurtherTests', 'shareOf', 'rate', 'pay'],
    places: ['nearestFoe', 'listStanding'],
    shot: ['land', 'addUp', 'absorb', 'affectCounter', 'carryOutAll'],
    'shot-tables': ['lookUp'],
    stats: ['workOutStats'],
    statuses: ['applyStatus', 'endStatus', 'endAllStatuses'],
    targets: ['listCandidates', 'sift', 'test', 'takeSeveral', 'aim'],
    throw: ['workOutClaims', 'workOutDamage'],
    triggers: ['fall', 'runAll', 'decideAll'],
    turn: ['beginTurn', 'endTurn', 'actionsByTempo', 'nextPicks', 'nextAfterMoves', 'runNextTriggers'],
  },
}

/** Marks what is never inlined. A mark does not outlast the module, so each round of optimising needs its own. */
export async function keepApart(folder: string, module: Binaryen.Module): Promise<void> {
  if (folder !== RULES.folder) return
  const { default: binaryen } = await import('assemblyscript/binaryen')
  for (const [file, names] of Object.entries(RULES.neverInlined))
    for (const name of names.map((each) => `${folder}/${file}/${each}`)) {
      if (!module.getFunction(name)) throw new Error(`There is no function ${name}.`)
      binaryen.setPassArgument('no-inline', name)
      module.runPasses(['no-inline'])
    }
}

/** The rules keep their functions' names until they are finished. The solver's instances pass one memory on. */
export function flagsFor(folder: string): string[] {
  if (folder === 'assembly/solver') return ['--importMemory']
  return folder === RULES.folder ? ['--debug'] : []
}

export async function finished(folder: string, binary: Uint8Array, shapes: string): Promise<Uint8Array> {
  const { default: binaryen } = await import('assemblyscript/binaryen')
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt, MutableGlobals } =
    binaryen.Features
  const isRules = folder === RULES.folder
  const module = binaryen.readBinary(binary)
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt | MutableGlobals)
  await keepApart(folder, module)
  binaryen.setDebugInfo(false)
  binaryen.setTrapsNeverHappen(isRules)
  if (isRules) module.runPasses(['vacuum'])
  binaryen.setAlwaysInlineMaxSize(isRules ? RULES.largestInlined : LARGEST_INLINED)
  module.runPasses(['inlining-optimizing'])
  binaryen.setTrapsNeverHappen(false)
  if (isRules) shortenCircuits(binaryen, module)
  module.addCustomSection('shapes', new TextEncoder().encode(shapes))
  return module.emitBinary()
}
