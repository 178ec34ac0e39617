import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf } from '../../scripts/setup/commands.mjs'
import { ROOT } from '../../scripts/setup/paths.mjs'

const GIT_SETTINGS = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false']

/** Makes a new repository of the working tree: a fresh clone that has the uncommitted changes too. */
export function commitWorkingTree(repository: string) {
  const files = outputOf(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0')
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file))
  }
  const git = ['git', ...GIT_SETTINGS.flatMap((setting) => ['-c', setting])]
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Snapshot']]) {
    outputOf([...git, ...args], { cwd: repository })
  }
}

/** The environment of a user's shell, without the settings that `npm run` and Vitest hand down. */
export function shellEnvironment(): NodeJS.ProcessEnv {
  const handedDown = /^(npm_(package|lifecycle|config_(local_|global_)?prefix)|NODE_ENV$|VITEST)/i
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !handedDown.test(name)))
}
