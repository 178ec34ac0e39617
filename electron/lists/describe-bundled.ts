import { readFile } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import { bundledId } from '../../shared/lists/bundled'
import { packList } from '../../shared/lists/packed-list'
import { parseText } from '../../shared/import/list'
import { listNestedWordFiles } from './disk/list-word-files'
import { factsOf, type BundledFacts } from './facts'

/** The build runs this, so that the library need not read a hundred lists before it shows. */
export async function describeBundled(folder: string): Promise<BundledFacts> {
  const facts: BundledFacts = {}
  for (const path of await listNestedWordFiles(folder)) {
    const bytes = await readFile(path)
    const read = await parseText(bytes.toString(), { name: basename(path) })
    if (!read.ok) throw new Error(`${path} cannot be read: ${read.problem.code}`)
    facts[bundledId(parse(path).name)] = factsOf(packList(read.value), bytes.length)
  }
  return facts
}
