import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { TakerParts } from '../../../../electron/lists/media/taker'
import type { OpenList } from '../../../../shared/lists/library'
import { valueOf } from '../../shared/game/rounds'
import { launch, newFolder } from '../storage/data-folder'

// prettier-ignore
const ANIMALS = [
  'cat | gato', 'dog | perro', 'hen | gallina', 'cow | vaca', 'pig | cerdo',
  'duck | pato', 'goat | cabra', 'horse | caballo', 'sheep | oveja', 'mouse | ratón',
]

/** A list of these lines, in two sections. */
export const handoutOf = (lines: string[]): string =>
  [
    '# format: hangman',
    '# language: en',
    '# section: A',
    ...lines.slice(0, 5),
    '# section: B',
    ...lines.slice(5),
  ].join('\n')

/** The handout, with some of its ten entries exchanged for others. */
export const handout = (changed = 0): string =>
  handoutOf(ANIMALS.map((line, at) => (at < changed ? `other${'abcdefghij'[at]} | otro` : line)))

/** The app, with a folder for the player's documents and the steps by which the page plays a file. */
export function withDocuments(
  folder = newFolder(),
  documents = newFolder(),
  taking: Partial<TakerParts> = {},
) {
  const app = launch(folder, undefined, {}, taking)
  const at = (name: string): string => join(documents, name)
  function write(name: string, text = handout()): string {
    mkdirSync(dirname(at(name)), { recursive: true })
    writeFileSync(at(name), text)
    return at(name)
  }
  const open = async (id: string): Promise<OpenList> => valueOf(await app.recogniser.open(id, app.importer))
  async function playId(id: string): Promise<OpenList> {
    const list = await open(id)
    if (!list.lookAlike) app.recogniser.markUsed([list.id])
    await new Promise(setImmediate)
    await app.settled()
    return list
  }
  const play = (path: string): Promise<OpenList> => playId(app.registry.adopt(path).id)
  return { ...app, documents, at, write, open, play, playId }
}
