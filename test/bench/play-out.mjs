/**
 * Plays every word, showing the guesser only boards, and gives those that it wins. Words with the same board so
 * far share a guess, and `onGuess` is told the milliseconds of each. `isWon` may call a board won before it is full.
 */
export function playOut(guesser, words, lives, { onGuess = () => {}, isWon = () => false } = {}) {
  const { spelling } = guesser
  function play(group, tried, livesLeft) {
    const boards = new Map()
    for (const word of group) {
      const shown = [...word].map((letter) => (tried.has(letter) ? letter : '_')).join('')
      if (!boards.has(shown)) boards.set(shown, [])
      boards.get(shown).push(word)
    }
    return [...boards].flatMap(([text, alike]) => {
      const left = tried.size === 0 || text.includes([...tried].at(-1)) ? livesLeft : livesLeft - 1
      if (left === 0) return []
      if (!text.includes('_') || isWon(alike, left)) return alike
      const shown = [...text].map((cell) => (cell === '_' ? null : cell))
      const start = performance.now()
      const { best } = guesser.judge({ shown, tried, wrongWords: [], spelling }, left)
      onGuess(performance.now() - start)
      return play(alike, new Set([...tried, best]), left)
    })
  }
  return play(words, new Set(), lives)
}
