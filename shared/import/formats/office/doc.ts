import type { Document, ReadDocument } from '../../document'
import { DocStory } from './doc-story'
import { streamsOf, type DocStreams, type Piece } from './doc-streams'
import { Flow } from './flow'
import { attempt, Refusal } from './refusal'

/** The stretches of a document's text in their order, each with where the header gives its length. */
const STRETCHES = [
  { name: 'body', lengthAt: 0x4c, goesTo: 'body' },
  { name: 'footnotes', lengthAt: 0x50, goesTo: 'margin' },
  { name: 'headers and footers', lengthAt: 0x54, goesTo: 'margin' },
  { name: 'comments', lengthAt: 0x5c, goesTo: undefined },
  { name: 'endnotes', lengthAt: 0x60, goesTo: 'margin' },
  { name: 'text boxes', lengthAt: 0x64, goesTo: 'body' },
  { name: 'text boxes in headers', lengthAt: 0x68, goesTo: 'margin' },
] as const

/** Takes so many characters from the front of the pieces. */
function take(pieces: Piece[], length: number): Piece[] {
  const taken: Piece[] = []
  for (let left = length; left > 0;) {
    const piece = pieces.shift()
    if (!piece) throw new Refusal({ code: 'damaged' })
    const { text, start, bytesPerCharacter } = piece
    taken.push({ ...piece, text: text.slice(0, left) })
    if (text.length > left)
      pieces.unshift({ ...piece, text: text.slice(left), start: start + left * bytesPerCharacter })
    left -= text.length
  }
  return taken
}

function documentOf(streams: DocStreams): Document {
  const story = new DocStory(streams)
  const flows = { body: new Flow(), margin: new Flow({ margin: true }) }
  const pieces = [...streams.pieces]
  for (const { lengthAt, goesTo } of STRETCHES) {
    const taken = take(pieces, streams.main.getUint32(lengthAt, true))
    if (goesTo) for (const piece of taken) story.write(flows[goesTo], piece)
  }
  return flows.body.finish({ after: flows.margin })
}

/** Parses a document of Word 97 to 2003. Its text boxes follow the body, and its headers, footers and notes come last. */
export const parseDoc = (bytes: Uint8Array): ReadDocument => attempt(() => documentOf(streamsOf(bytes)))
