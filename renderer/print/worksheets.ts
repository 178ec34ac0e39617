import type { SheetKind } from './sheet-kind'
import CardsSheet from './sheets/CardsSheet.vue'
import LookCoverSheet from './sheets/LookCoverSheet.vue'

/** For a sheet that runs on over as many pages as it needs. */
const MOST_LISTED = 200

/** Each word, with room to write it from memory. */
export const lookCover: SheetKind = {
  name: (t) => t.print.kinds.lookCover,
  mostWords: MOST_LISTED,
  hasNameLine: true,
  make: ({ words }) => ({ view: LookCoverSheet, props: { words } }),
}

/** A card for each word, and one for each clue. */
export const cards: SheetKind = {
  name: (t) => t.print.kinds.cards,
  mostWords: MOST_LISTED,
  make: ({ words }) => ({ view: CardsSheet, props: { words } }),
}
