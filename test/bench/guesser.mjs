import { statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/setup/paths.mjs'
import { holdOut } from './held-out.mjs'
import { playOut } from './play-out.mjs'
import { load, median, ms, row } from './tools.mjs'

const LIVES = 6
const SPELLING = { language: 'en', accents: 'relaxed' }
/** One word of the dictionary in this many is played alone and to its end, for the time of a guess. */
const TIMED_ONE_IN = 100

function rateRow(what, words, won, target) {
  const share = words.filter((word) => won.has(word)).length / words.length
  const figure = `${(share * 100).toFixed(1)}% of ${words.length.toLocaleString('en')}`
  return target ? row(what, figure, '', `${target}%`, share * 100 >= target) : row(what, figure, '')
}

function dictionaryRows(player, dictionary) {
  const times = []
  const timed = dictionary.filter((_, index) => index % TIMED_ONE_IN === 0)
  const wonAlone = timed.flatMap((word) =>
    playOut(player, [word], LIVES, { onGuess: (time) => times.push(time) }),
  )
  // The guesser asks only for letters of words that fit, so each miss rules one out.
  const isWon = (fitting, livesLeft) => fitting.length <= livesLeft
  const won = new Set(playOut(player, dictionary, LIVES, { isWon }))
  if (wonAlone.join() !== timed.filter((word) => won.has(word)).join())
    throw new Error('Words that were played to the end did not come out as they were counted.')
  const time = median(times)
  return [
    rateRow('Guesser’s wins on the dictionary', dictionary, won, 93),
    row(
      'One guess on the dictionary',
      `${ms(time)}, at worst ${ms(Math.max(...times))}`,
      '',
      '10 ms',
      time < 10,
    ),
  ]
}

/** The guesser in English with six lives: as it ships on the dictionary, and on words that it has never seen. */
export async function guesser() {
  const { DICTIONARY_WORDS: dictionary } = await load('test/unit/shared/game/dictionary.ts')
  const { furtherWordsOf, unpacked } = await load('shared/guesser/further-words.ts')
  const { learn } = await load('shared/guesser/knowledge.ts')
  const { createGuesser } = await load('shared/guesser/guesser.ts')
  const { formsOf } = await load('shared/guesser/forms.ts')
  const { WORD_FORMS } = await load('shared/guesser/word-forms.ts')
  const knowing = (further, forms) =>
    createGuesser({ spelling: SPELLING, knowledge: learn(SPELLING, dictionary, further), forms })
  const further = furtherWordsOf('en')
  const { kept, unseen, strangers } = holdOut(dictionary, further)
  const rows = dictionaryRows(knowing(further), dictionary)
  const won = new Set(playOut(knowing(kept), unseen, LIVES))
  const forms = unpacked(WORD_FORMS.en).filter((_, index) => index % 10 === 0)
  const formsWon = new Set(playOut(knowing(further, formsOf(SPELLING)), forms, LIVES))
  const sizeOf = (name) => statSync(join(ROOT, 'shared/guesser', name)).size
  const size = sizeOf('english-words.ts') + sizeOf('word-forms.ts')
  return [
    ...rows,
    rateRow('Computer’s wins on plurals and verb forms', forms, formsWon),
    rateRow('Guesser’s wins on words it never saw', unseen, won, 60),
    rateRow('The same, less inflections of dictionary words', strangers, won),
    row('Guesser’s data', `${Math.round(size / 1024)} KiB`, '', '1 MiB', size < 1024 ** 2),
  ]
}
