import { expect, it } from 'vitest'
import { CLUED, outcome, PAIRS, WORDS } from './pairs'
import { readBytes, shown, zip } from './reading'

/** A slide's shapes. `#` makes one its title. */
type Slide = string[]

function shape(text: string): string {
  const holder = text.startsWith('#') ? '<p:ph type="title"/>' : ''
  const body = `<a:p><a:r><a:t>${text.replace('#', '')}</a:t></a:r></a:p>`
  return `<p:sp><p:nvSpPr><p:nvPr>${holder}</p:nvPr></p:nvSpPr><p:txBody>${body}</p:txBody></p:sp>`
}

/** The list of a deck with these slides for each pair, between an opening and a closing one. */
function readDeck(slidesOf: (word: string, clue: string) => Slide[]) {
  const slides = [
    ['Nature Vocabulary'],
    ...PAIRS.flatMap(([word, clue]) => slidesOf(word, clue)),
    ['#Well done!'],
  ]
  const each = (make: (at: number) => string) => slides.map((_, at) => make(at)).join('')
  const parts = slides.map((shapes, at) => [
    `ppt/slides/s${at}.xml`,
    `<p:sld><p:cSld><p:spTree>${shapes.map(shape).join('')}</p:spTree></p:cSld></p:sld>`,
  ])
  const file = zip({
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${each((at) => `<p:sldId r:id="r${at}"/>`)}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="/slide" Target="slides/s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(parts),
  })
  return readBytes(file, 'a.pptx')
}

it.each<[string, (word: string, clue: string) => Slide[]]>([
  ['a title and its text', (word, clue) => [[`#${word}`, clue]]],
  ['two boxes', (word, clue) => [[word, clue]]],
  ['the same title on each', (word, clue) => [['#Word of the day', word, clue]]],
  ['the same line on each', (word, clue) => [[word, clue, 'Our class cards']]],
  ['the word alone and then with its answer', (word, clue) => [[word], [word, clue]]],
])('reads cards on slides with %s', async (_, slidesOf) =>
  expect(outcome(await readDeck(slidesOf))).toEqual([CLUED, []]),
)

it('reads the two sides of a card from one slide after the other', async () =>
  expect(shown(await readDeck((word, clue) => [[`#${word}`], [`#${clue}`]]))).toEqual(CLUED))

it('keeps an example with its word', async () => {
  const list = await readDeck((word, clue) => [[word, clue, `We saw the ${word}.`]])
  expect(shown(list)).toEqual(PAIRS.map(([word, clue]) => `${word} → ${clue}; We saw the ${word}.`))
})

it('pairs no slides that each have a word', async () =>
  expect(outcome(await readDeck((word) => [[`#${word}`]]))).toEqual([WORDS, []]))
