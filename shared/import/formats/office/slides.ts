import type { Document } from '../../document'
import type { Medium } from '../../media/medium'
import { isOrnament, type Box, type OnSlide, type Placed, type Slide } from '../../media/places'
import { groupBy } from '../../statistics'
import { FEWEST, SHARE } from '../../thresholds'
import type { Flow } from './flow'

/** Notes where the shapes, pictures and sounds of a presentation stand, as its parser meets them. */
export class Slides {
  readonly #media: Placed<OnSlide>[] = []
  #slide: Slide = { shapes: [] }
  #count = 0

  constructor(private readonly flow: Flow) {}

  start(isHidden: boolean | undefined): void {
    this.endShape(undefined)
    this.flow.startPart({ hidden: isHidden }, isHidden ? undefined : this.#count++)
    const next: Slide = { shapes: [], before: this.#slide }
    this.#slide.after = next
    this.#slide = next
  }

  /** Ends a shape, which holds what was written since the shape before. */
  endShape(box: Box | undefined): void {
    const blocks = this.flow.newBlocks()
    if (blocks.length > 0) this.#slide.shapes.push({ blocks, box })
  }

  /** Adds a picture or a sound. Its box is in points. */
  add(medium: Medium | undefined, box: Box | undefined): void {
    if (!medium || (medium.kind === 'picture' && isOrnament(box?.width, box?.height))) return
    this.#media.push({ ...medium, place: { slide: this.#slide, box } })
  }

  /** A line that stands on slide after slide is as good as a footer. A title may name a section, and so needs more. */
  #markFooters({ blocks }: Document): void {
    const lines = [...blocks].filter(({ part }) => part.kind === 'lines')
    for (const same of groupBy(lines, ({ cells }) => cells[0]).values())
      for (const block of same.length > FEWEST.inRow ? same : []) {
        const share = block.marks.heading === undefined ? SHARE.some : SHARE.clearly
        if (same.length > this.#count * share) block.marks = { ...block.marks, margin: true }
      }
  }

  /** A document with the footers and the media of these slides too. */
  addTo(document: Document): Document {
    if (this.#count > 0) this.#markFooters(document)
    return this.#media.length > 0
      ? { ...document, media: [...(document.media ?? []), ...this.#media] }
      : document
  }
}
