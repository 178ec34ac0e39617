import { readdirSync, readFileSync } from 'node:fs'

const LISTS = new URL('../../../resources/lists/', import.meta.url)

/** Reads a list with no help from the game's parser, so that the two readings can be compared. */
function readList(language: string, file: string) {
  const bytes = readFileSync(new URL(`${language}/${file}`, LISTS))
  const text = bytes.toString('utf8')
  const setting = (key: string) => new RegExp(`^# ${key}: (.+)$`, 'm').exec(text)?.[1]
  const entries = text
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [cell = '', clue] = line.split(' | ')
      const [word = '', reading] = cell.split(/ \(|\)$/)
      return { word, reading, clue }
    })
  return { name: file.replace(/\.txt$/, ''), file, language, bytes, text, setting, entries }
}

/** Every list in `resources/lists`. Its language is the name of its folder. */
export const bundledLists = readdirSync(LISTS).flatMap((language) =>
  readdirSync(new URL(`${language}/`, LISTS)).map((file) => readList(language, file)),
)

/** The lists whose clues are emoji. */
export const pictureLists = bundledLists.filter(({ name }) => name.includes('-pictures'))

/** The lists whose clues are written in words. */
export const cluedLists = bundledLists.filter(
  (list) => !pictureLists.includes(list) && list.entries.some(({ clue }) => clue),
)

/** The bundled list with this base name. */
export function listNamed(name: string) {
  const list = bundledLists.find((candidate) => candidate.name === name)
  if (!list) throw new Error(`No bundled list is named ${name}`)
  return list
}
