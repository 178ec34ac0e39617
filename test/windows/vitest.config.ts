import { defineConfig } from 'vitest/config'
import { bundleLibraries } from '../../scripts/bundle-libraries.mjs'

// Run by `npm run test:windows`: the tests of all that touches the disk or the terminal.
export default defineConfig({
  plugins: bundleLibraries(),
  test: {
    include: [
      'test/windows/*.test.ts',
      'test/unit/electron/{terminal,storage,archive,lists/disk}/**/*.test.ts',
      'test/unit/electron/lists/own-lists.test.ts',
    ],
    // Wine 8 can make no link. On Windows itself, `npm test` runs this file.
    exclude: ['test/unit/electron/lists/disk/links.test.ts'],
    server: { deps: { inline: ['chardetng-wasm'] } },
    setupFiles: ['test/unit/seed.ts'],
    testTimeout: 60_000,
    // Under Wine, Node cannot talk to a child process through its own channel.
    pool: 'threads',
    maxWorkers: '100%',
  },
})
