/** Counting in a language: `counter('en')(2, 'life', 'lives')` is `2 lives`. */
export function counter(language: string): (count: number, one: string, other: string) => string {
  return (count, one, other) => {
    const isOne = new Intl.PluralRules(language).select(count) === 'one'
    return `${count < 1000 ? count : count.toLocaleString(language)} ${isOne ? one : other}`
  }
}
