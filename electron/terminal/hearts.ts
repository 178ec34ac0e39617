import { viewOf, type Round } from '../../shared/game/round'
import { drawnKey, type Spelling } from '../../shared/letters/alphabet'
import { alphabetical, partialWord } from './board'
import { counted } from './counted'
import { figureLines } from './figure'
import { clueLines, OTHER_SCRIPT, type Display, type Style } from './screens'
import { openTerminal } from './terminal'

const RULE = '='.repeat(50)
const WORD_LIVES = 10
const PHRASE_LIVES = 5

type PartOptions = Partial<Display> & { spelling?: Spelling }

/** Prints the right and the wrong guesses, each in alphabetical order. */
export function displayGuesses(
  correct: Iterable<string>,
  incorrect: Iterable<string>,
  { terminal = openTerminal(), spelling }: PartOptions = {},
): void {
  const listed = (letters: Iterable<string>): string =>
    alphabetical(letters, spelling?.language).map(drawnKey).join('')
  terminal.print([`Correct guesses: [${listed(correct)}]`, `Incorrect guesses: [${listed(incorrect)}]`])
}

/** Prints the lives as a count, then as hearts or as the stick figure. */
export function displayLives(
  livesLeft: number,
  lives: number,
  { terminal = openTerminal(), figure }: PartOptions = {},
): void {
  const hearts = '♥'.repeat(livesLeft) + '♡'.repeat(lives - livesLeft)
  terminal.print([
    `Lives left: ${livesLeft}/${lives}`,
    ...(figure ? figureLines(livesLeft, lives) : [hearts]),
  ])
}

/** Prints the secret as far as the guesses uncover it. */
export function displayPartialWord(
  secret: string,
  guesses: Iterable<string>,
  { terminal = openTerminal(), spelling }: PartOptions = {},
): void {
  terminal.print([partialWord(secret, guesses, spelling)])
}

function showTurn(round: Round, display: Display): void {
  const { guessed, hits, misses, livesLeft } = viewOf(round)
  const options = { ...display, spelling: round.rules }
  display.terminal.print([RULE])
  displayGuesses(hits, misses, options)
  displayLives(livesLeft, round.rules.lives, options)
  display.terminal.print([RULE, ...clueLines(round, display)])
  displayPartialWord(round.secret, guessed, options)
}

function showEnd(round: Round, { terminal, figure }: Display): void {
  const { guessed, livesLeft, outcome } = viewOf(round)
  if (figure && outcome === 'lost') terminal.print(figureLines(0, round.rules.lives))
  displayPartialWord(round.secret, guessed, { terminal, spelling: round.rules })
  terminal.print([
    outcome === 'won'
      ? `You won with ${counted(livesLeft, 'life', 'lives')}!`
      : `You lost! The answer was: ${round.secret.replace(/(?<![.!?…])$/u, '.')}`,
  ])
}

/** Hearts for lives and no hanging. A guess that does not count is asked for again in silence. */
export const HEARTS: Style = {
  livesFor: (secret) => (/\s/u.test(secret) ? PHRASE_LIVES : WORD_LIVES),
  prompt: 'Your guess? ',
  refusals: { 'other-script': OTHER_SCRIPT },
  showTurn,
  showEnd,
}
