import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { kernels } from './scripts/vite/kernels.ts'

export default defineConfig({
  plugins: [vue(), kernels()],
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/scratch-root.ts',
    // Timeouts only catch hangs; speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
