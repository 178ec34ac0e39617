import { expect, test } from 'vitest'
import { exitCodeOf } from '../../scripts/setup/commands.mjs'
import { ROOT } from '../../scripts/setup/paths.mjs'

test('the licence notices name exactly the packages that are bundled', async () => {
  const options = { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } }
  const code = await exitCodeOf([process.execPath, 'scripts/notices.mjs', '--check'], options)
  expect(code, 'Run `npm run notices` and commit the result').toBe(0)
})
