import { cleanText } from '../entry'
import { languageNamed } from '../language/language-names'
import type { ReadChoices } from '../word-list'
import { guessColumns, widthOfAll, withChoices, type Columns } from './columns'
import { findHeader } from './header'
import { takeSample, type Row, type Table } from './table'
import { countTitleRows, titleAmong } from './title'

/** What the first rows of a table say about how to read all of it. */
export interface Plan {
  /** The rows already taken from the table, without its title and header. */
  firstRows: Row[]
  title: string | undefined
  header: string[] | undefined
  columns: Columns
  /** The language of the column of words, where its name or the format tells. */
  language: string | undefined
  /** Whether the player has taken the words from another column than the file meant. */
  isSwapped: boolean
}

/** Takes the first rows of a table and finds its title, header and columns. */
export function planFor(table: Table, choices: ReadChoices): Plan {
  const { shape, notes } = table
  const sample = takeSample(table.rows)
  const headerAt = shape === 'fields' ? -1 : findHeader(sample, shape)
  const header = sample[headerAt]?.cells
  const hasTitle = (notes.settings.title ?? notes.heading) !== undefined
  const above = header ? headerAt : shape === 'fields' ? 0 : countTitleRows(sample, hasTitle)
  const firstRows = sample.slice(header ? above + 1 : above)
  const guess = guessColumns(firstRows, header, shape)
  const columns = withChoices(guess, choices, widthOfAll(sample))
  return {
    firstRows,
    title: titleAmong(sample.slice(0, above)),
    header,
    columns,
    language:
      table.columns?.[columns.word]?.language ?? languageNamed(cleanText(header?.[columns.word] ?? '')),
    isSwapped: columns.word !== guess.word,
  }
}
