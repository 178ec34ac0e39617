import type { OpenList } from '../../../shared/lists/library'
import { useDecks } from '../../game/decks'
import { useFixedLists } from '../../game/fixed-lists'
import { fetchList } from '../../game/list-loader'

/** A list that was played: as it is held, or else read afresh. One that has gone raises no warning. */
export async function listPlayed(id: string): Promise<OpenList | undefined> {
  const held = useDecks().byId.get(id)?.list ?? useFixedLists().byId.get(id)
  if (held) return held
  const read = await fetchList(id, null)
  return read.ok ? read.value : undefined
}
