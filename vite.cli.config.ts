import { defineConfig } from 'vite'
import { kernels } from './scripts/vite/kernels.ts'

// The command line runs on plain Node with no node_modules beside it. Each dynamic import becomes its
// own chunk, which keeps charts and spreadsheets out of the start-up of `run` and of its workers.
export default defineConfig({
  plugins: [kernels()],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    license: { fileName: 'THIRD-PARTY-NOTICES.md' },
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { counterweight: 'src/cli/counterweight.ts', worker: 'src/worker/thread-entry.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
})
