import { defineConfig } from 'vite'
import { kernels } from './scripts/vite/kernels.ts'
import { notices } from './scripts/vite/notices.ts'

// The command line runs on plain Node with no node_modules beside it. Each dynamic import becomes its
// own chunk, which keeps charts and spreadsheets out of the start-up of `run` and of its workers.
export default defineConfig({
  plugins: [kernels(), notices()],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { counterweight: 'src/cli/counterweight.ts', worker: 'src/worker/thread-entry.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
})
