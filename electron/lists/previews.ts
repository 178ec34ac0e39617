import { choicesFor, type Accepted } from '../../shared/import/choices'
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
  remember(id: string, choices: ReadChoices): void {
    if (this.#shown?.askedId !== id) return
    const { file, accepted } = this.#shown
    if (file.isCopy) this.#rememberForCopy(file.id, choices)
    else this.registry.setChoices(this.registry.resolve(id), { ...choices, accepted })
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
