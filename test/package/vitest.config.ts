import { defineConfig } from 'vitest/config'

// Run by `npm run test:package`, which first builds the .deb and starts a display.
export default defineConfig({
  test: {
    include: ['test/package/**/*.test.ts'],
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
})
