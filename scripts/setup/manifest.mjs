import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * The parts of a package.json that the scripts use.
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [description]
 * @property {string} [license]
 * @property {string | Record<string, string>} [bin]
 */

/**
 * Reads a package folder's package.json.
 * @param {string} folder
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}
