import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { kernels } from './scripts/vite/kernels.ts'

// Every dependency is bundled, so the packaged app is the `out` folder and nothing else.
export default defineConfig({
  main: {
    plugins: [kernels()],
    build: { externalizeDeps: false },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [vue(), kernels()],
    build: { chunkSizeWarningLimit: 4000 },
  },
})
