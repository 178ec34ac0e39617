/** One entry of a KVTML file. */
export interface Card {
  line: number
  id: string
  /** The word in each language. */
  texts: string[]
  /** The comment on the word in the first language. */
  comment: string
  isInactive: boolean
}

/** What either version of KVTML holds. */
export interface Vocabulary {
  title: string
  /** Each language's locale or name. */
  languages: string[]
  cards: Card[]
  /** The lesson of each card, by the card's id. */
  lessons: Map<string, { name: string }>
}

/** An element that has opened. */
export interface Element {
  /** The names of the elements from below the root down to it: `entries/entry`. */
  path: string
  attributes: Record<string, string>
  line: number
  /** Its own text so far, without that of the elements inside it. */
  text: string
  parent: Element | undefined
  /** How many elements of its name came just before it. */
  place: number
}

type Step = (element: Element, vocabulary: Vocabulary) => void

const MOST_LANGUAGES = 32
const LESSON = /^lessons(\/container)+\/(name|entry|containerentry)$/

/** Which language an identifier or a translation is for. */
function numberOf(element: Element | undefined): number {
  const id = Number(element?.attributes.id ?? element?.place)
  return Number.isInteger(id) && id >= 0 ? Math.min(id, MOST_LANGUAGES) : 0
}

function addCard({ line, attributes }: Element, { cards }: Vocabulary, id = String(cards.length)): void {
  cards.push({ line, id, texts: ['', ''], comment: '', isInactive: attributes.i === '1' })
}

const onCard =
  (step: (element: Element, card: Card, vocabulary: Vocabulary) => void): Step =>
  (element, vocabulary) => {
    const card = vocabulary.cards.at(-1)
    if (card) step(element, card, vocabulary)
  }

function addText({ text, attributes }: Element, card: Card, { languages }: Vocabulary, at: number): void {
  card.texts[at] = text.trim()
  if (attributes.l) languages[at] ??= attributes.l
}

/** Gathers a vocabulary from the elements of either version, as they open and close. */
export class VocabularyBuilder {
  readonly vocabulary: Vocabulary = { title: '', languages: [], cards: [], lessons: new Map() }
  /** Lessons by their number in version 1, and by their element in version 2. Names may follow their use. */
  readonly #lessons = new Map<string | Element | undefined, { name: string }>()

  #lesson(key: string | Element | undefined): { name: string } {
    const lesson = this.#lessons.get(key) ?? { name: '' }
    this.#lessons.set(key, lesson)
    return lesson
  }

  open(element: Element): void {
    const { path, attributes } = element
    const { vocabulary } = this
    if (path === '') vocabulary.title = attributes.title ?? ''
    if (path === 'entries/entry') addCard(element, vocabulary, attributes.id)
    if (path !== 'e') return
    if (attributes.m) vocabulary.lessons.set(String(vocabulary.cards.length), this.#lesson(attributes.m))
    addCard(element, vocabulary)
  }

  close(element: Element): void {
    const { path, attributes, parent, text } = element
    CLOSINGS.get(path)?.(element, this.vocabulary)
    if (path === 'lesson/desc') this.#lesson(attributes.no ?? String(element.place + 1)).name = text.trim()
    if (!LESSON.test(path)) return
    if (!path.endsWith('/name')) this.vocabulary.lessons.set(attributes.id ?? '', this.#lesson(parent))
    else
      this.#lesson(parent).name = [this.#lesson(parent?.parent).name, text.trim()].filter(Boolean).join(' › ')
  }
}

/** What the end of an element adds. The short names are those of version 1. */
const CLOSINGS = new Map<string, Step>(
  Object.entries<Step>({
    'information/title': ({ text }, vocabulary) => (vocabulary.title = text),
    'identifiers/identifier/name': ({ text, parent }, { languages }) =>
      (languages[numberOf(parent)] ||= text),
    'identifiers/identifier/locale': ({ text, parent }, { languages }) => {
      if (text.trim()) languages[numberOf(parent)] = text
    },
    'entries/entry/deactivated': onCard(({ text }, card) => (card.isInactive = text.trim() === 'true')),
    'entries/entry/translation/text': onCard((element, card, vocabulary) =>
      addText(element, card, vocabulary, numberOf(element.parent)),
    ),
    'entries/entry/translation/comment': onCard(({ text, parent }, card) => {
      if (numberOf(parent) === 0) card.comment = text.trim()
    }),
    'e/o': onCard((element, card, vocabulary) => {
      addText(element, card, vocabulary, 0)
      card.comment = element.attributes.r ?? ''
    }),
    'e/t': onCard((element, card, vocabulary) =>
      addText(element, card, vocabulary, Math.min(element.place + 1, MOST_LANGUAGES)),
    ),
  }),
)
