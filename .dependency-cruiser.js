/** What each folder of src may import, besides itself. */
const LAYERS = {
  core: [],
  ipc: ['core'],
  storage: ['core', 'ipc'],
  worker: ['core', 'ipc', 'storage'],
  runtime: ['core', 'ipc', 'storage', 'worker'],
  cli: ['core', 'ipc', 'storage', 'worker', 'runtime'],
  main: ['core', 'ipc', 'storage', 'worker', 'runtime'],
  preload: ['ipc'],
  renderer: ['core', 'ipc'],
}

/** The parts of src/core, lowest first. Each may import only those on the lines above its own. */
const CORE = [
  ['arithmetic', 'collections', 'measures', 'memo', 'problem', 'steps'],
  ['estimates', 'lead-measures', 'merit'],
  ['wording'],
  ['formula'],
  ['project'],
  ['combat'],
  ['tactics'],
  ['boards'],
  ['editing', 'explain'],
  ['levels', 'rules-editing', 'tune'],
  ['compare'],
  ['charts'],
  ['publish', 'tables'],
  ['games'],
]

/**
 * The same for src/core/combat. The duel is an accelerator, which the general rules do not need.
 * Fighters and shots are one part: a fighter picks its ammunition by its shots.
 */
const COMBAT = [
  ['content-key', 'options', 'variables', 'wasm'],
  ['random'],
  ['fighters|shots'],
  ['plain-duel'],
  ['setup'],
  ['matchup'],
  ['rules'],
  ['play'],
  ['duel'],
]

/** A part that has no place in the order may import no other, and no other may import it. */
function inOrder(folder, order) {
  const anyOf = (parts) => `^${folder}/(${parts.join('|')})(/|\\.ts$)`
  const placed = order.flatMap((parts, level) =>
    parts.map((part) => ({
      name: `${part}-imports-one-way`,
      severity: 'error',
      from: { path: anyOf([part]) },
      to: { path: `^${folder}/`, pathNot: anyOf([part, ...order.slice(0, level).flat()]) },
    })),
  )
  const unplaced = {
    name: 'part-has-a-layer',
    severity: 'error',
    from: { path: `^${folder}/([^/]+)`, pathNot: anyOf(order.flat()) },
    to: { path: `^${folder}/`, pathNot: `^${folder}/$1` },
  }
  return [...placed, unplaced]
}

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => ({
  name: `${layer}-imports-one-way`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
}))

export default {
  forbidden: [
    ...layerRules,
    ...inOrder('src/core', CORE),
    ...inOrder('src/core/combat', COMBAT),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-unresolved-imports',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: ['^virtual:', '\\?'] },
    },
    {
      name: 'no-node-outside-the-shells',
      severity: 'error',
      from: { path: '^src/(core|ipc|renderer|preload)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'electron-only-in-the-app',
      severity: 'error',
      from: { pathNot: '^src/(main|preload)/' },
      to: { path: 'node_modules/electron(-store)?/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'vue-only-in-the-renderer',
      severity: 'error',
      from: { pathNot: '^src/renderer/' },
      to: { path: 'node_modules/(vue|pinia|reka-ui)/' },
    },
    {
      name: 'wasm-modules-stand-alone',
      severity: 'error',
      from: { path: '^assembly/([^/]+)/' },
      to: { pathNot: '^assembly/$1/' },
    },
    {
      name: 'product-stands-alone',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^(tests|bench|scripts|\\.\\./shared)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
