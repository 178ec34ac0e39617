import type { Translated } from '../../shared/game/clue'
import { dealEndlessly } from '../../shared/game/deal'
import { evaluate } from '../../shared/game/guess'
import { createRandom } from '../../shared/game/random'
import { isValidLives, MOST_LIVES, startRound, type Round } from '../../shared/game/round'
import type { ReadChoices, WordList } from '../../shared/import/word-list'
import { doubtLines } from './check'
import { DEFAULT_FILE } from './find-file'
import { askToPlayAgain, gamePrompt } from './prompts'
import { readWords } from './read-words'
import { closingLines, type Display } from './screens'
import { STYLES, type StyleName } from './styles'
import { withTerminal } from './terminal'
import { UsageError } from './usage-error'

export interface PlayOptions extends Partial<Display> {
  style?: StyleName
  /** How many rounds to play without asking. */
  rounds?: number
  seed?: number
  choices?: ReadChoices
}

/** Plays one round. False if input ends before the round does. */
async function playRound(start: Round, style: StyleName, display: Display): Promise<boolean> {
  let turn = { round: start, playing: true }
  while (turn.playing) {
    STYLES[style].showTurn(turn.round, display)
    const letter = await gamePrompt(turn.round, { style, terminal: display.terminal })
    if (letter === undefined) return false
    turn = evaluate(turn.round, letter)
  }
  STYLES[style].showEnd(turn.round, display)
  display.terminal.print(closingLines(turn.round, display))
  return true
}

/** A whole terminal game. Without `lives`, the list's own setting counts, and then the style's. */
export async function playHangman(
  file = DEFAULT_FILE,
  lives?: number,
  options: PlayOptions = {},
): Promise<void> {
  if (lives !== undefined && !isValidLives(lives))
    throw new UsageError(`Lives must be a whole number from 1 to ${MOST_LIVES}, not ${lives}.`)
  const { style = 'classic', figure = false, rounds, seed, choices } = options
  const words = await readWords(file, choices)
  const { entries, language, accents, lives: listLives } = words.list
  const { translatedTo }: WordList & Translated = words.list
  const random = seed === undefined ? Math.random : createRandom(seed)
  await withTerminal(options.terminal, async (terminal) => {
    terminal.print(doubtLines(words.list))
    let played = 0
    for (const word of dealEndlessly(words, random)) {
      const rules = { language, accents, lives: lives ?? listLives ?? STYLES[style].livesFor(word) }
      const round = startRound(entries[words.indexOf(word)] ?? { word }, rules)
      if (!(await playRound(round, style, { terminal, figure, translatedTo }))) return
      played++
      if (!(rounds === undefined ? await askToPlayAgain(terminal) : played < rounds)) return
    }
  })
}
