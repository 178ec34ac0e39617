import { createHash } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/**
 * One line for each file at or under a path.
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false })
  if (!stats) return []
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`]
  const names = readdirSync(join(root, path)).sort()
  return names.flatMap((name) => describeFiles(root, join(path, name)))
}

/**
 * A digest that changes when a file under these paths is added, removed, renamed or written.
 * @param {string} root
 * @param {readonly string[]} paths Files and folders, relative to `root`.
 */
export function fingerprint(root, paths) {
  const lines = paths.flatMap((path) => describeFiles(root, path))
  return createHash('sha256').update(lines.join('\n')).digest('hex')
}
