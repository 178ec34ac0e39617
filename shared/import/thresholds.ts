/** The shares of a list's lines or cells that the import goes by. */
export const SHARE = { few: 0.15, some: 0.3, half: 0.5, clearly: 0.6, nearlyAll: 0.8, allButStrays: 0.9 }

/** How many alike it takes: to be no accident, to be a row of words, and to be a habit of the whole list. */
export const FEWEST = { alike: 3, inRow: 4, forHabit: 8 }

/** How many words there are at most in a term to learn, in the name of a column, and in a label or a heading. */
export const MOST_WORDS = { term: 3, name: 4, group: 5, label: 8, heading: 12 }

/** A list is measured on this many of its rows. */
export const SAMPLE_ROWS = 300

/** Forms of one word share this many letters, and a word of no more is a little one, such as an article. */
export const STEM_LETTERS = 3
