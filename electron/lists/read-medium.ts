import type { MediumBytes } from '../../shared/import/media/medium'
import { fail } from '../../shared/result'
import type { Importer } from './importer'
import type { Registry } from './registry'

/**
 * The bytes of a picture or a sound of a list that is open or being previewed, by the name that its entry has.
 * They come only from within the list's own file or folder, and are not looked at here.
 */
export async function readMedium(
  listId: string,
  name: string,
  registry: Registry,
  importer: Importer,
): Promise<MediumBytes> {
  const file = await registry.find(listId)
  const stamp = file && (await registry.stampOf(file))
  const read = file && stamp && (await importer.readMedium({ path: file.path, stamp, medium: name }))
  return read || fail({ code: 'not-found' })
}
