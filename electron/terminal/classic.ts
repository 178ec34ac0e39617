import { DEFAULT_LIVES, viewOf, type Round } from '../../shared/game/round'
import { insertLetter, partialWord, setToString } from './board'
import { counted } from './counted'
import { figureLines, onGallows } from './figure'
import { clueLines, OTHER_SCRIPT, type Display, type Style } from './screens'

const RULE = '-'.repeat(17)

function showTurn(round: Round, display: Display): void {
  const { terminal, figure } = display
  const { secret, rules } = round
  const { guessed, hits, livesLeft } = viewOf(round)
  const blanks = partialWord(secret, [], rules)
  const shown = hits.reduce((before, letter) => insertLetter(letter, before, secret, rules), blanks)
  terminal.print([
    RULE,
    `Guessed letters: ${setToString(guessed, rules.language)}`.trimEnd(),
    `Incorrect guesses left: ${figure ? livesLeft : '*'.repeat(livesLeft)}`,
    ...(figure ? onGallows(figureLines(livesLeft, rules.lives)) : []),
    ...clueLines(round, display),
    `Word: ${shown}`,
    '',
  ])
}

function showEnd(round: Round, { terminal, figure }: Display): void {
  const { outcome, incorrect } = viewOf(round)
  const answer = `The word was: ${round.secret}`
  if (outcome === 'won') {
    const misses = counted(incorrect, 'incorrect guess', 'incorrect guesses')
    terminal.print(['You win!', answer, `You guessed it with ${misses}`])
  } else {
    const picture = figure ? onGallows(figureLines(0, round.rules.lives)) : []
    terminal.print([...picture, answer, 'Better luck next time!'])
  }
}

/** Stars for the guesses that are left, and a word about each guess that does not count. */
export const CLASSIC: Style = {
  livesFor: () => DEFAULT_LIVES,
  prompt: 'Guess a letter: ',
  refusals: {
    repeat: 'Letter already guessed!',
    'not-a-letter': 'Please enter a single letter.',
    'other-script': OTHER_SCRIPT,
  },
  showTurn,
  showEnd,
}
