import { remembered } from '../../letters/alphabet'

type Cells = readonly string[]

/** Letters that are swapped for one another to misspell a rude word. */
const SOUNDS_LIKE: Readonly<Record<string, string>> = { k: 'c', q: 'c', x: 'c', z: 's', ß: 's', y: 'i' }

/** A letter as a searching eye takes it: in either case, with or without its accent, and as it sounds. */
export function plain(cell: string): string {
  const letter = cell
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
  return SOUNDS_LIKE[letter] ?? letter
}

/** Words as a tree of their plain letters. A branch grows when it is first followed, since few ever are. */
export class WordTree {
  readonly endsWord: boolean
  /** The length of its longest word. */
  readonly longest: number
  private branches: Map<string, WordTree> | undefined

  constructor(
    private readonly words: readonly Cells[],
    private readonly depth = 0,
    private readonly plainOf = remembered(plain),
  ) {
    this.endsWord = words.some(({ length }) => length === depth)
    this.longest = words.reduce((most, { length }) => Math.max(most, length), 0)
  }

  /** The words that go on with this plain letter, if any do. */
  after(letter: string): WordTree | undefined {
    return (this.branches ??= this.grow()).get(letter)
  }

  private grow(): Map<string, WordTree> {
    const { depth, plainOf } = this
    const groups = new Map<string, Cells[]>()
    for (const cells of this.words) {
      const cell = cells[depth]
      if (cell === undefined) continue
      const group = groups.get(plainOf(cell)) ?? []
      group.push(cells)
      groups.set(plainOf(cell), group)
    }
    return new Map([...groups].map(([letter, words]) => [letter, new WordTree(words, depth + 1, plainOf)]))
  }
}
