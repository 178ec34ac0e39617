import { defineConfig } from '@playwright/test'

// One worker, because the tests share one display and its keyboard focus.
export default defineConfig({
  testDir: 'test/e2e',
  workers: 1,
  retries: 0,
  reporter: 'list',
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
})
