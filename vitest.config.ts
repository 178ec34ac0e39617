import { defineConfig } from 'vitest/config'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

/** These keep no state and replace no module, so they can share what they load. */
const PURE = 'test/unit/{shared,resources}/**/*.test.ts'

export default defineConfig({
  plugins: bundleLibraries(),
  test: {
    server: { deps: { inline: ['chardetng-wasm'] } },
    setupFiles: ['test/unit/seed.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['test/unit/**/*.test.ts'], exclude: [PURE] } },
    ],
  },
})
