// @ts-check

/**
 * The spellings that an English word may take before -ed, -ing, -er and -est.
 * @param {string} word
 */
function stems(word) {
  if (word.endsWith('e')) return [word.slice(0, -1)]
  if (/[^aeiou]y$/.test(word)) return [word, `${word.slice(0, -1)}i`]
  const mayDouble = /[^aeiou][aeiou][^aeiouwxy]$/.test(word)
  if (!mayDouble) return [word]
  const doubled = word + word.slice(-1)
  const oneSyllable = /^[^aeiou]+[aeiou].$/.test(word)
  return oneSyllable ? [doubled] : [word, doubled]
}

/**
 * An English word with each of the given endings, spelt by the regular rules.
 * @param {string} word
 * @param {string[]} endings Endings that start with a vowel, such as `ed` and `ing`.
 */
export function withEndings(word, endings) {
  return stems(word).flatMap((stem) => endings.map((ending) => stem + ending))
}

/**
 * The regular plural, or third person, of an English word.
 * @param {string} word
 */
export function plural(word) {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`
  return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`
}

/**
 * An English word and its regular inflections. Some of the results are not real words.
 * @param {string} word
 */
export function inflections(word) {
  const forms = [word, ...withEndings(word, ['ed', 'ing', 'er', 'est'])]
  return [...forms, ...forms.map(plural)]
}
