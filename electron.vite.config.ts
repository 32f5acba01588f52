import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { kernels } from './scripts/vite/kernels.ts'
import { licenseList } from './scripts/vite/notices.ts'

// Every dependency is bundled, so the packaged app is the `out` folder and nothing else.
export default defineConfig({
  main: {
    plugins: [kernels(), licenseList()],
    // What the command line loads late, to start quickly, the app has from the start.
    build: { externalizeDeps: false, rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
  },
  preload: {
    plugins: [licenseList()],
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [vue(), kernels(), licenseList()],
    build: {
      chunkSizeWarningLimit: 4000,
      // random-js asks for `crypto` in a generator that is never used.
      rolldownOptions: { input: ['src/renderer/index.html', 'src/renderer/help.html'], external: ['crypto'] },
    },
  },
})
