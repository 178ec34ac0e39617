import { cellsOf, type AskedRound } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { capitalOf } from '../../../shared/letters/alphabet'
import type { Messages } from '../../../shared/locales/messages'
import { BLANK } from '../../../shared/modes/computer/shape'
import {
  sentences,
  commaList,
  nameOfSign,
  sayMisses,
  type Announcements,
  type Phrase,
} from '../../play/screen-reader/phrases'
import type { Dialogue } from './dialogue'

interface Shown {
  round: AskedRound
  /** Absent while the computer is thinking. */
  dialogue: Dialogue | undefined
  weighing: string
  /** What has come of a press or a key that was not yet an answer. */
  remark: string
  /** What else can be pressed. */
  offer: string
  /** The player's word, once it is known. */
  word: string | undefined
}

/** What a screen reader is told while the computer guesses. */
export function announceComputer(
  { round, dialogue, weighing, remark, offer, word }: Shown,
  t: Messages,
): Announcements {
  const lang = round.rules.language
  const { outcome, livesLeft } = statusOf(round)
  const letter = (key: string): Phrase => ({ text: capitalOf(key, lang), lang })
  const cells = cellsOf(round).map((cell) => {
    const name = cell === BLANK ? t.play.blank : nameOfSign(cell, t)
    return name ? { text: name } : letter(cell)
  })
  const lives = t.play.livesLeft({ lives: livesLeft })

  function sayStatus({ lead, heading, lines }: Dialogue): Phrase[] {
    const found = outcome === 'won' && word ? [{ text: word, lang }] : ''
    if (outcome !== 'playing') return sentences(heading, found, ...lines, offer)
    const how = round.moves.length === 0 ? t.computer.howToType : ''
    return sentences(lead, heading, ...lines, how, commaList(cells), lives, weighing, offer)
  }

  const status = dialogue ? sayStatus(dialogue) : []
  const misses = round.moves.filter(({ places }) => places.length === 0).map(({ key }) => letter(key))
  return {
    news: remark ? sentences(remark) : status,
    status,
    word: commaList(cells),
    clue: sentences(dialogue?.heading ?? t.computer.thinking, ...(dialogue?.lines ?? []), weighing),
    misses: sayMisses(misses, t),
    lives: sentences(lives),
  }
}
