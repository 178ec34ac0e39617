// @ts-check
// Writes shared/letters/cldr/ from Unicode CLDR. Letters come from its exemplar sets. Their order, and which count
// as the same, come from its collations as Node holds them: Electron leaves many of those out.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withPackages } from './lists/packages.mjs'

const VERSION = '48.2.0'
const FOLDER = join(import.meta.dirname, '../shared/letters/cldr')
const HEADER = `// Written by scripts/alphabets.mjs from Unicode CLDR ${VERSION}, copyright Unicode, Inc.
// See resources/licenses/unicode-cldr.txt.
`

/** Always written. Any other language is written if it counts or orders its letters in a way of its own. */
const WANTED =
  `en es fr de it pt nl pl sv da nb fi tr cs sk hu ro hr sl ca is et lv lt ga cy id la eo vi ru uk bg sr be
  mk kk ky mn tg el he ar fa ur ps ug hy ka hi mr ne bn as pa gu or ta te kn ml si th lo km my`.split(/\s+/)
/** These share the alphabet of another: see `ALIASES` in languages.ts. */
const ALIASED = ['no', 'nn', 'bs']

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'
/** @type {Record<string, string>} Letters of everyday words that CLDR counts as foreign, or leaves out. */
const ADDED = {
  ...Object.fromEntries(['pl', 'ro', 'hu', 'ga', 'it', 'id'].map((language) => [language, A_TO_Z])),
  nl: 'è',
  da: 'é',
  nb: 'èê',
  tr: 'âîû',
  la: A_TO_Z + 'āēīōū',
  ur: 'آں',
  ml: 'ൺൻർൽൾാിീുൂൃെേൈൊോൌൗ്',
  mr: 'ँ़ऍ',
  km: '៌៏',
}
/** Letters and signs that are out of use, or that stand for a whole word. */
const LEFT_OUT = 'ॐऌऽৠঌৡঽৄৢৣৗੴૐૠઽૄౠఌౡౄౕౖೠಌೡಽೄೕೖෟฯฃฅฦๅ๎ํฺຯឲ'
/** @type {Record<string, string>} Letters that speakers count as their own, though they sort with another. */
const APART = { lt: 'ąęėįyųū' }
const LIGATURES = new Map([
  ['æ', 'ae'],
  ['œ', 'oe'],
])
const WESTERN = [...'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœőűđ']

/** How many characters are in each band of frequency. The last band has the rest. */
const BANDS = [150, 350, 700]

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** @param {string} language */
function samenessIn(language) {
  const { compare } = new Intl.Collator([language, 'en'], { sensitivity: 'base' })
  return (/** @type {string} */ a, /** @type {string} */ b) => compare(a, b) === 0
}

/** @param {string} modules @param {string} language @returns {string} */
const exemplarsOf = (modules, language) =>
  readJson(join(modules, 'cldr-misc-full/main', language, 'characters.json')).main[language].characters
    .exemplarCharacters

/** The small letters of a language, and the vowel signs of scripts from India to Cambodia. @param {string} text */
const lettersIn = (text) =>
  [...new Set(text.replace(/\\u\w{4}/g, '').match(/[\p{Ll}\p{Lo}]|(?=\p{M})[\u0900-\u17ff]/gu))].filter(
    (letter) => !LEFT_OUT.includes(letter) && !'ςךםןףץ'.includes(letter),
  )

/** Letters in order, each with those that count as the same. @param {string[]} letters @param {string} language */
function groupsOf(letters, language) {
  // Scripts with vowel signs keep CLDR's order, and Arabic has rules of its own in arabic.ts.
  if (/[\p{M}\p{Script=Arabic}]/u.test(letters.join(''))) return letters.map((letter) => [letter])
  const same = samenessIn(language)
  /** @type {string[][]} */
  const groups = []
  for (const letter of letters.toSorted(new Intl.Collator([language, 'en']).compare)) {
    const parts = LIGATURES.get(letter) ?? ''
    const plain = same(letter, parts) ? parts.charAt(0) : letter
    const group = APART[language]?.includes(letter)
      ? undefined
      : groups.find(([key = '']) => same(key, plain))
    if (group) group.push(letter)
    else groups.push([letter])
  }
  return groups
}

/** Foreign letters that a language takes for another key than English would. @param {string[][]} groups @param {string} language */
function loansOf(groups, language) {
  const same = samenessIn(language)
  const sameInEnglish = samenessIn('en')
  const keys = groups.map(([key = '']) => key)
  return WESTERN.filter((letter) => !groups.flat().includes(letter)).flatMap((letter) => {
    const key = keys.find((own) => same(own, letter))
    return key && key !== keys.find((own) => sameInEnglish(own, letter)) ? [letter + key] : []
  })
}

/** @param {string[][]} groups */
const written = (groups) =>
  groups.map(([key, ...alike]) => (alike.length > 0 ? `${key}(${alike.join('')})` : key)).join('')

/** @param {string} name @param {string} about @param {[string, string][]} rows */
const table = (name, about, rows) =>
  `\n/** ${about} */\n// prettier-ignore\nexport const ${name}: Readonly<Record<string, string>> = {\n` +
  rows.map(([language, text]) => `  ${language}: '${text}',\n`).join('') +
  '}\n'

/** @param {string} modules */
function writeAlphabets(modules) {
  const all = readdirSync(join(modules, 'cldr-misc-full/main')).filter((tag) => /^[a-z]+$/.test(tag))
  const alphabets = all.flatMap((language) => {
    const letters = lettersIn(exemplarsOf(modules, language) + (ADDED[language] ?? ''))
    const isOwnWay = () =>
      letters.length < 60 && written(groupsOf(letters, language)) !== written(groupsOf(letters, 'en'))
    const isWritten = WANTED.includes(language) || (!ALIASED.includes(language) && isOwnWay())
    return isWritten ? [{ language, groups: groupsOf(letters, language) }] : []
  })
  /** @type {[string, string][]} */
  const loans = alphabets.map(({ language, groups }) => [language, loansOf(groups, language).join(' ')])
  const text = [
    HEADER,
    table(
      'ALPHABETS',
      'Letters in alphabetical order. Those in brackets count as the one before.',
      alphabets.map(({ language, groups }) => [language, written(groups)]),
    ),
    table(
      'LOANS',
      'Pairs of a foreign letter and the letter that it counts as.',
      loans.filter(([, pairs]) => pairs),
    ),
  ]
  writeFileSync(join(FOLDER, 'alphabets.ts'), text.join(''))
}

/** Characters by how many emoji are described with them, which favours everyday things. @param {string} modules @param {string} language */
function charactersOf(modules, language) {
  const path = join(modules, 'cldr-annotations-full/annotations', language, 'annotations.json')
  if (!existsSync(path)) throw new Error(`CLDR describes no emoji in ${language}`)
  const texts = Object.values(readJson(path).annotations.annotations).map((each) => JSON.stringify(each))
  /** @type {Map<string, number>} */
  const counts = new Map()
  for (const text of [...texts, exemplarsOf(modules, language)])
    for (const character of new Set(text.match(/[一-鿿]/g)))
      counts.set(character, (counts.get(character) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character)
}

/** See `unpacked` in characters.ts. @param {string[]} characters */
function packed(characters) {
  const codes = characters.map((character) => character.charCodeAt(0)).sort((a, b) => a - b)
  const gaps = codes.map((code, at) => code - (codes[at - 1] ?? 0x4e00))
  return gaps.map((gap) => '~'.repeat(Math.floor(gap / 50)) + String.fromCharCode(40 + (gap % 50))).join('')
}

/** @param {string} modules */
function writeCharacters(modules) {
  const bandsOf = (/** @type {string} */ language) => {
    const left = charactersOf(modules, language)
    return [...BANDS.map((size) => left.splice(0, size)), left].map(packed).join(' ')
  }
  const about = 'Characters in everyday use, packed in bands from the commonest to the rarest.'
  /** @type {[string, string][]} */
  const rows = [
    ['simplified', bandsOf('zh')],
    ['traditional', bandsOf('zh-Hant')],
    ['japanese', bandsOf('ja')],
  ]
  writeFileSync(join(FOLDER, 'characters.ts'), HEADER + table('CHARACTERS', about, rows))
}

withPackages({ 'cldr-misc-full': VERSION, 'cldr-annotations-full': VERSION }, (modules) => {
  writeAlphabets(modules)
  writeCharacters(modules)
})
