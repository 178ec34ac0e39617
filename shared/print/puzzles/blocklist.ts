/** The words that a grid in this language must not spell by chance. English ones count in every language. */
export async function loadBlocked(language: string): Promise<string[]> {
  const { BLOCKED_WORDS } = await import('./blocked-words')
  const base = language.split('-')[0]?.toLowerCase() ?? ''
  const own = ['nb', 'nn'].includes(base) ? 'no' : base
  return Object.entries(BLOCKED_WORDS)
    .filter(([name]) => name === own || name === 'en')
    .flatMap(([, words]) => words.split(' '))
}
