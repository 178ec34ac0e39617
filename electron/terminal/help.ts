import { MOST_LIVES } from '../../shared/game/round'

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
