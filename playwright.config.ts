import { defineConfig } from '@playwright/test'

const isLinux = process.platform === 'linux'
if (!isLinux && !process.env['TEST_WORKER_INDEX'])
  console.warn('Not run here: test/e2e/linux, which needs X11 for real keys and GTK dialogs.')

export default defineConfig({
  testDir: 'test/e2e',
  testIgnore: isLinux ? [] : ['**/linux/**'],
  // Only Xvfb can give each worker a display of its own. A third keeps two cores busy while tests wait for GTK or Orca.
  workers: isLinux ? 3 : 1,
  // Tests are dealt out one by one, so that no worker is left with a long file at the end.
  fullyParallel: true,
  retries: 0,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
})
