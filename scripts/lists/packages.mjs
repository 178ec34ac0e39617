// @ts-check
import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/**
 * Installs data packages into a temporary folder for the length of one call. They are too large,
 * and too seldom needed, to be dependencies of the project.
 * @param {Record<string, string>} dependencies Exact versions by package name.
 * @param {(modules: string) => void} use Receives the path of the temporary `node_modules`.
 */
export function withPackages(dependencies, use) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-lists-'))
  try {
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }))
    execSync('npm install --ignore-scripts --legacy-peer-deps --no-audit --no-fund --loglevel=error', {
      cwd: folder,
      stdio: 'inherit',
    })
    use(join(folder, 'node_modules'))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
