/** A number with its noun: `1 life`, `2 lives`. */
export const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`
