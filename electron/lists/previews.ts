import { basename } from 'node:path'
import { choicesFor } from '../../shared/import/preview/kept'
import { pageWithout, type Preview, type Query } from '../../shared/import/preview/view'
import type { Accepted } from '../../shared/import/choices'
import type { ReadChoices } from '../../shared/import/word-list'
import type { Importer } from './importer'
import type { Registry } from './registry'

/** Serves the preview its pages, and stores what the player settles there. */
export class Previews {
  #shown?: { id: string; accepted: Accepted }

  constructor(
    private readonly registry: Registry,
    private readonly importer: Importer,
  ) {}

  /** A page as it reads with these choices, or else with the stored ones. `null` if the reading was cancelled. */
  async look(id: string, asked: ReadChoices | null, query: Query): Promise<Preview | null> {
    const file = await this.registry.find(id)
    if (!file) return { ...pageWithout({ code: 'not-found' }), fileName: '', choices: asked ?? {} }
    const fileName = basename(file.path)
    const found = await this.registry.inspect(file)
    if (!found.ok) return { ...pageWithout(found.problem), fileName, choices: asked ?? {} }
    const { bytes, stamp } = found.value
    const choices = asked ?? choicesFor(this.registry.record.choices[id], stamp)
    const looked = await this.importer.look({ path: file.path, stamp, choices, query }, bytes)
    if (!looked) return null
    const { unsure, ...page } = looked
    this.#shown = { id, accepted: { stamp, doubts: page.outline?.doubts ?? [], lines: unsure } }
    return { ...page, fileName, choices }
  }

  /** Stores the choices for the list last shown, and that its doubts have been seen. */
  remember(id: string, choices: ReadChoices): void {
    if (this.#shown?.id !== id) return
    const kept = { ...choices, accepted: this.#shown.accepted }
    this.registry.update({ choices: { ...this.registry.record.choices, [id]: kept } })
  }
}
