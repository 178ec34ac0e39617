import { entryOf, type Round, type RoundView } from '../../shared/game/round'
import { capitalOf, createAlphabet } from '../../shared/letters/alphabet'
import { isPlayedByPinyin, labelOf } from '../../shared/letters/reading'
import { CARRIER } from '../../shared/letters/writing/script'
import type { Messages } from '../../shared/locales/messages'
import type { Feedback } from '../../shared/game/session/effects'
import { sentences, sayMisses, type Announcements, type Phrase } from './screen-reader/phrases'

type Words = Messages['play']

/** A cell that is partly found, as in "ㄱ blank ㄴ". */
const sayParts = (parts: readonly string[], lang: string, words: Words): Phrase[] =>
  [...parts.join('')].flatMap((part, at) => [
    ...(at > 0 ? [{ text: ' ' }] : []),
    part === '_' || part === CARRIER ? { text: words.blank } : { text: part, lang },
  ])

/** The board, as in "Blank, E, blank, E". */
function sayBoard({ rules: { language } }: Round, view: RoundView, words: Words): Phrase[] {
  return view.cells.flatMap(({ text, state, parts }, index): Phrase[] => {
    const blank = index > 0 ? words.blank : words.blank.replace(/^./, (first) => first.toUpperCase())
    const cell =
      state === 'hidden'
        ? { text: blank }
        : text === ' '
          ? { text: words.space }
          : { text: capitalOf(text, language), lang: language }
    const said = parts ? sayParts(parts, language, words) : [cell]
    return index > 0 ? [{ text: ', ' }, ...said] : said
  })
}

function sayMove(
  feedback: Exclude<Feedback, { kind: 'refused' }>,
  round: Round,
  view: RoundView,
  words: Words,
): Phrase[] {
  const { kind } = feedback
  const move = round.moves.at(-1)
  if (!move) return []
  const lang = round.rules.language
  if (move.kind === 'word')
    return kind === 'miss' ? [{ text: move.text, lang }, { text: `, ${words.notTheWord}. ` }] : []
  if (!('key' in move)) return move.kind === 'time-up' ? [{ text: `${words.timeUp} ` }] : []
  const { keysFinding, keysPressed } = createAlphabet(round.rules)
  const found = view.cells.filter(
    ({ text, state }) =>
      state !== 'free' && keysPressed(move.key).some((key) => keysFinding(text).includes(key)),
  )
  const result = kind === 'miss' ? words.notInWord : words.times({ times: found.length })
  return [{ text: capitalOf(move.key, lang), lang }, { text: `, ${result}. ` }]
}

/** What came of the last action, and then the board or the end of the round. */
function sayResult(feedback: Feedback | undefined, { round, view, words, isGentle }: Shown): Phrase[] {
  if (feedback?.kind === 'refused') return [{ text: words.refusal[feedback.refusal] }]
  const letters = view.cells.filter(({ state }) => state !== 'free').length
  const how = isPlayedByPinyin(round) ? `${words.byPinyin} ` : ''
  const opening = round.moves.length === 0 ? [{ text: `${words.newWord({ letters })}. ${how}` }] : []
  const first = feedback ? sayMove(feedback, round, view, words) : opening
  if (view.outcome === 'playing')
    return [
      ...first,
      ...sayBoard(round, view, words),
      { text: `. ${words.livesLeft({ lives: view.livesLeft })}` },
    ]
  const lang = round.rules.language
  const count = isGentle ? '' : ` ${words.guessedWith({ incorrect: view.incorrect })}.`
  const verdict = view.outcome === 'won' ? words.won + count : words.lost
  return [
    ...first,
    { text: `${verdict} ${words.wordWas} ` },
    { text: labelOf(entryOf(round)), lang },
    ...(round.also ? [{ text: `. ${words.alsoRight} ` }, { text: round.also.join(', '), lang }] : []),
  ]
}

interface Shown {
  round: Round
  view: RoundView
  feedback: Feedback | undefined
  /** The clue, or how to ask for it. */
  clue: string
  secondsLeft: number | null
  words: Words
  /** The misses of a win are not counted out. */
  isGentle?: boolean
}

/** What a screen reader is told of a round of letters. */
export function announceLetters(shown: Shown, t: Messages): Announcements {
  const { round, view, feedback, clue, secondsLeft, words } = shown
  const isPlaying = view.outcome === 'playing'
  const lang = round.rules.language
  const misses = [...view.misses.map((key) => capitalOf(key, lang)), ...view.wrongWords]

  function sayAfter(feedback: Feedback | undefined): Phrase[] {
    const result = sayResult(feedback, shown)
    if (feedback?.kind === 'refused') return result
    if (!isPlaying) return sentences(result, t.screenReader.goOn)
    if (feedback && round.moves.at(-1)?.kind === 'show-clue') return sentences(clue)
    return feedback ? result : sentences(result, clue)
  }

  const status = sayAfter(undefined)
  return {
    news: sayAfter(feedback),
    status,
    word: isPlaying ? sayBoard(round, view, words) : status,
    clue: sentences(clue),
    misses: sayMisses(
      misses.map((text) => ({ text, lang })),
      t,
    ),
    lives: sentences(
      words.livesLeft({ lives: view.livesLeft }),
      secondsLeft ? t.screenReader.secondsLeft({ seconds: secondsLeft }) : '',
    ),
  }
}
