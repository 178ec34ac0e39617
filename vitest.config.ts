import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

const TESTS = 'test/unit/**/*.test.ts'

/** A test that replaces a module, a global or the clock gets a process of its own. The rest share what they load. */
const REPLACES = /\bvi\.(mock|doMock|hoisted|stubGlobal|useFakeTimers)\(/
const isolated = readdirSync('test/unit', { recursive: true, encoding: 'utf8' })
  .map((path) => `test/unit/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && REPLACES.test(readFileSync(path, 'utf8')))

export default defineConfig({
  plugins: bundleLibraries(),
  test: {
    server: { deps: { inline: ['chardetng-wasm'] } },
    setupFiles: ['test/unit/seed.ts'],
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'together', include: [TESTS], exclude: isolated, isolate: false } },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
})
