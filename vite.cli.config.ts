import { defineConfig } from 'vite'
import { codeCache } from './scripts/vite/code-cache.ts'
import { kernels } from './scripts/vite/kernels.ts'
import { notices } from './scripts/vite/notices.ts'

const CHUNKS_OF_A_RUN = 'engine command-line esm run sweep wire resolve uses project-file thread'.split(' ')

// The command line runs on plain Node with no node_modules beside it. Each dynamic import becomes its
// own chunk, which keeps charts and spreadsheets out of the start-up of `run` and of its workers.
// It is CommonJS because Node can load no ES module from saved bytecode.
export default defineConfig({
  plugins: [kernels(), notices(), codeCache(CHUNKS_OF_A_RUN)],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: {
        counterweight: 'src/cli/launch/counterweight.ts',
        worker: 'src/cli/launch/worker.ts',
        'chunks/main': 'src/cli/main.ts',
        'chunks/thread': 'src/worker/thread-entry.ts',
      },
      output: {
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        comments: { jsdoc: false, annotation: false },
        // All that a sweep runs is one chunk, as a call between chunks goes through a getter.
        codeSplitting: { groups: [{ name: 'engine', test: /src[\\/]worker[\\/]jobs[\\/]sweep\.ts$/ }] },
        entryFileNames: '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
      },
    },
  },
})
