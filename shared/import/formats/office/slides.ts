import type { Document } from '../../document'
import type { Medium } from '../../media/medium'
import { isOrnament, type Box, type OnSlide, type Placed, type Slide } from '../../media/places'
import type { Flow } from './flow'

/** Notes where the shapes, pictures and sounds of a presentation stand, as its parser meets them. */
export class Slides {
  readonly #media: Placed<OnSlide>[] = []
  #slide: Slide = { shapes: [] }

  constructor(private readonly flow: Flow) {}

  start(isHidden: boolean | undefined): void {
    this.endShape(undefined)
    this.flow.startPart({ hidden: isHidden })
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

  /** A document with the media of these slides too. */
  addTo(document: Document): Document {
    return this.#media.length > 0
      ? { ...document, media: [...(document.media ?? []), ...this.#media] }
      : document
  }
}
