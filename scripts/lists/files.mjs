// @ts-check
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const DATA = new URL('data/', import.meta.url)
const RESOURCES = new URL('../../resources/', import.meta.url)

/**
 * Reads a JSON file. The caller states its shape.
 * @param {string | URL} path
 * @returns {unknown}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'))
}

/**
 * Locates a file in the generators' data folder.
 * @param {string} name
 */
export function dataFile(name) {
  return new URL(name, DATA)
}

/**
 * Reads a data file of words separated by white space, in which `#` starts a remark.
 * @param {string} name
 * @returns {string[]}
 */
export function readWords(name) {
  return readFileSync(dataFile(name), 'utf8').replace(/#.*/g, '').match(/\S+/g) ?? []
}

/**
 * Reads the entries of a bundled list.
 * @param {string} language
 * @param {string} name
 * @returns {string[]}
 */
export function readList(language, name) {
  return readFileSync(new URL(`lists/${language}/${name}.txt`, RESOURCES), 'utf8').match(/^[^#\n].*/gm) ?? []
}

/**
 * Writes one bundled list and reports its size.
 * @param {{ name: string, title: string, language: string, remarks: string[], lines: string[] }} list
 */
export function writeList({ name, title, language, remarks, lines }) {
  const folder = new URL(`lists/${language}/`, RESOURCES)
  const header = ['format: hangman', `title: ${title}`, `language: ${language}`, ...remarks].map(
    (line) => `# ${line}`,
  )
  mkdirSync(folder, { recursive: true })
  writeFileSync(new URL(`${name}.txt`, folder), [...header, ...lines, ''].join('\n'))
  console.log(`${language}/${name}.txt: ${lines.length} entries`)
}

/**
 * Copies a source's licence notice, with LF line ends, into `resources/licenses`.
 * @param {string} source
 * @param {string} name
 * @param {string} [credit] What goes before a licence that does not name the work.
 */
export function copyNotice(source, name, credit = '') {
  const folder = new URL('licenses/', RESOURCES)
  mkdirSync(folder, { recursive: true })
  writeFileSync(new URL(name, folder), credit + readFileSync(source, 'utf8').replaceAll('\r\n', '\n'))
}

/**
 * Sorted words, each as a digit for how many letters it shares with the one before, and then the rest.
 * @param {string[]} words
 */
export function packed(words) {
  const shortened = words.sort().map((word, index) => {
    let shared = 0
    while (shared < 9 && word[shared] === words[index - 1]?.[shared]) shared++
    return shared + word.slice(shared)
  })
  return shortened.join('')
}
