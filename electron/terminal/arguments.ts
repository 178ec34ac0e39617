import { parseArgs } from 'node:util'
import { isValidLives, MOST_LIVES } from '../../shared/game/round'
import { ACCENTS } from '../../shared/letters/alphabet'
import type { ReadChoices } from '../../shared/import/word-list'
import { encodingName, languageTag, oneOf, wholeNumber, type ValueParser } from './option-values'
import type { PlayOptions } from './play'
import { STYLES, type StyleName } from './styles'
import { UsageError } from './usage-error'

export type Command =
  | { kind: 'help' }
  | { kind: 'version' }
  | { kind: 'check'; file: string; json: boolean; choices: ReadChoices }
  | { kind: 'play'; file?: string; pick: boolean; lives?: number; options: PlayOptions }

const TEXT = { type: 'string' } as const
const FLAG = { type: 'boolean' } as const
const READING = { language: TEXT, accents: TEXT, encoding: TEXT }
const PLAYING = { ...READING, pick: FLAG, style: TEXT, lives: TEXT, figure: FLAG, rounds: TEXT, seed: TEXT }
const CHECKING = { ...READING, json: FLAG }
const OPTIONS = { ...PLAYING, ...CHECKING, help: { ...FLAG, short: 'h' }, version: { ...FLAG, short: 'v' } }

type OptionName = keyof typeof OPTIONS
type Given = Partial<Record<string, string | boolean>>

const isOption = (name: string): name is OptionName => Object.hasOwn(OPTIONS, name)

/** Refuses an option that is unknown, belongs to the other command, or has the wrong shape. */
function checkOptions(given: Given, allowed: object): void {
  for (const [name, value] of Object.entries(given)) {
    const option = name.length === 1 ? `-${name}` : `--${name}`
    if (!isOption(name)) throw new UsageError(`Unknown option ${option}. Try hangman --help.`)
    if (!(name in allowed))
      throw new UsageError(`${option} ${name in CHECKING ? 'only goes' : 'does not go'} with hangman check.`)
    if (typeof value !== OPTIONS[name].type)
      throw new UsageError(`${option} ${value === true ? 'needs a' : 'takes no'} value.`)
  }
}

function valueOf<Value>(given: Given, name: OptionName, parse: ValueParser<Value>): Value | undefined {
  const text = given[name]
  return typeof text === 'string' ? parse(text, `--${name}`) : undefined
}

const choicesOf = (given: Given): ReadChoices => ({
  language: valueOf(given, 'language', languageTag),
  accents: valueOf(given, 'accents', oneOf(ACCENTS)),
  encoding: valueOf(given, 'encoding', encodingName),
})

function onlyFile([file, extra]: string[]): string | undefined {
  if (extra === undefined) return file
  throw new UsageError(`Unexpected argument "${extra}". Name one file, in quotes if it has spaces.`)
}

function checkCommand(given: Given, file?: string): Command {
  if (file === undefined) throw new UsageError('Name the file to check: hangman check FILE.')
  return { kind: 'check', file, json: given.json === true, choices: choicesOf(given) }
}

function playCommand(given: Given, file?: string): Command {
  const pick = given.pick === true
  if (pick && file !== undefined) throw new UsageError(`Give either --pick or "${file}", not both.`)
  const lives = wholeNumber(`a whole number from 1 to ${MOST_LIVES}`, isValidLives)
  const rounds = wholeNumber('a whole number, 1 or more', (count) => count >= 1)
  const options = {
    style: valueOf(given, 'style', oneOf(Object.keys(STYLES) as StyleName[])),
    figure: given.figure === true,
    rounds: valueOf(given, 'rounds', rounds),
    seed: valueOf(given, 'seed', wholeNumber('a whole number', Number.isSafeInteger)),
    choices: choicesOf(given),
  }
  return { kind: 'play', file, pick, lives: valueOf(given, 'lives', lives), options }
}

/** What a command line asks for. Throws a `UsageError` if it makes no sense. */
export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false })
  if (values.help) return { kind: 'help' }
  if (values.version) return { kind: 'version' }
  const isCheck = positionals[0] === 'check'
  checkOptions(values, isCheck ? CHECKING : PLAYING)
  if (isCheck) return checkCommand(values, onlyFile(positionals.slice(1)))
  return playCommand(values, onlyFile(positionals))
}

/** What `--help` prints. */
export const HELP = `Usage:
  hangman [FILE | FOLDER] [options]   Play
  hangman check FILE [--json]         Show how a word file is read

FILE is a path or the name of a bundled list; the extension may be left off.
FOLDER lists the word files there and asks for one. With neither, the game
starts on the bundled computer-science words.

Playing:
  --pick                     Choose from the bundled lists
  --style classic|hearts     The look of the game (default: classic)
  --lives N                  Lives in each round, from 1 to ${MOST_LIVES}
  --figure                   Draw a stick figure in place of stars or hearts
  --rounds N                 Play N rounds without asking to play again
  --seed N                   Make the choice of words repeatable

Reading a file:
  --language TAG             Its language, such as fr or pt-BR
  --accents relaxed|strict   Whether a plain letter finds its accented forms
  --encoding NAME            Its encoding, such as utf-8 or windows-1252

  -h, --help                 Show this help
  -v, --version              Show the version`.split('\n')
