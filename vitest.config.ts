import { defineConfig } from 'vitest/config'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

export default defineConfig({
  plugins: bundleLibraries(),
  test: {
    server: { deps: { inline: ['chardetng-wasm', /node_modules\/eld\//] } },
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/unit/seed.ts'],
    testTimeout: 60_000,
  },
})
