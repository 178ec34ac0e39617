import { choicesFor, type Accepted } from '../../shared/import/choices'
import { pinnedChoices } from '../../shared/import/media/pins'
import { pageWithout, type Preview, type Query } from '../../shared/import/preview/view'
import type { ReadChoices } from '../../shared/import/word-list'
import type { Importer } from './importer'
import { joinedChoices } from './library-record'
import type { ListFile, Registry } from './registry'

/** Serves the preview its pages, and stores what the player settles there. */
export class Previews {
  #shown?: { askedId: string; file: ListFile; accepted: Accepted }

  constructor(
    private readonly registry: Registry,
    private readonly importer: Importer,
  ) {}

  /** A page as it reads with these choices, or else with the stored ones. `null` if the reading was cancelled. */
  async look(id: string, asked: ReadChoices | null, query: Query): Promise<Preview | null> {
    const wanted = await this.registry.find(id)
    if (!wanted) return { ...pageWithout({ code: 'not-found' }), fileName: '', choices: asked ?? {} }
    const fileName = this.registry.nameOf(wanted)
    const found = await this.registry.reach(wanted)
    if (!found.ok) return { ...pageWithout(found.problem), fileName, choices: asked ?? {} }
    const { file, bytes, stamp } = found.value
    const choices = asked ?? choicesFor(this.registry.choicesOf(file), stamp)
    const looked = await this.importer.look({ path: file.path, stamp, choices, query }, bytes)
    if (!looked) return null
    const { unsure, ...page } = looked
    this.#shown = {
      askedId: id,
      file,
      accepted: { stamp, doubts: page.outline?.doubts ?? [], lines: unsure },
    }
    return { ...page, fileName, stamp, choices }
  }

  /** Stores the choices for the list last shown, and that its doubts have been seen. */
  async remember(id: string, choices: ReadChoices): Promise<void> {
    if (this.#shown?.askedId !== id) return
    const { file, accepted } = this.#shown
    if (file.isCopy) return this.#rememberForCopy(file.id, choices)
    const pinned = await pinnedChoices(choices, (medium) => this.#hashOf(file, accepted.stamp, medium))
    this.registry.setChoices(this.registry.resolve(id), { ...pinned, accepted })
  }

  /** Nothing if the file has been saved since it was shown, as the name may then be another picture's. */
  async #hashOf(file: ListFile, stamp: string, medium: string): Promise<string | undefined> {
    const { hashOfMedium } = await import('./disk/read-medium')
    const read = await this.importer.readMedium({ path: file.path, stamp, medium })
    return (await this.registry.stampOf(file)) === stamp ? hashOfMedium(read) : undefined
  }

  /** The file gets the sections, and the corrections in case it has the same lines. Its layout is its own. */
  #rememberForCopy(id: string, { sections, ...choices }: ReadChoices): void {
    const known = this.registry.known(id)
    if (known?.copy) this.registry.setKnown(id, { ...known, copy: { ...known.copy, choices } })
    const corrected = joinedChoices(
      { corrections: choices.corrections },
      this.registry.choicesOf({ id }) ?? {},
    )
    this.registry.setChoices(id, { ...corrected, sections })
  }
}
