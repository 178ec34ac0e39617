import { remembered } from '../../letters/alphabet'

type Cells = readonly string[]

/** A letter as a searching eye takes it: in either case, and with or without its accent. */
export const plain = (cell: string): string =>
  cell
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()

/** Words as a tree of their plain letters. A branch grows when it is first followed, since few ever are. */
export class WordTree {
  readonly endsWord: boolean
  private branches: Map<string, WordTree> | undefined

  constructor(
    private readonly words: readonly Cells[],
    private readonly depth = 0,
    private readonly plainOf = remembered(plain),
  ) {
    this.endsWord = words.some(({ length }) => length === depth)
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
