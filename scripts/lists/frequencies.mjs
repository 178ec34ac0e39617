// @ts-check
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

/**
 * Installs the data of `wordfreq`, which npm does not have, beside the other sources.
 * @param {string} modules
 */
export function installFrequencies(modules) {
  const target = ['--prefix', join(modules, '.wordfreq'), '--channel', 'conda-forge']
  execFileSync('micromamba', ['create', '--quiet', '--yes', '--no-deps', ...target, 'wordfreq=3.1.1'])
}

/**
 * How common each word of a language is on the Zipf scale: 3 is once in a million words, 6 once in a thousand.
 * @param {string} modules
 * @param {string} language
 * @returns {(word: string) => number}
 */
export function loadFrequencies(modules, language) {
  /** @type {{ decode: (bytes: Uint8Array) => [header: unknown, ...bands: string[][]] }} */
  const { decode } = createRequire(join(modules, 'any.js'))('@msgpack/msgpack')
  const file = join(modules, '.wordfreq', 'wordfreq', 'data', `large_${language}.msgpack.gz`)
  const [, ...bands] = decode(gunzipSync(readFileSync(file)))
  const zipf = new Map(bands.flatMap((words, band) => words.map((word) => [word, 9 - band / 100])))
  return (word) => zipf.get(word.toLowerCase().replaceAll('ß', 'ss')) ?? 0
}
