import type { Messages } from '../../../shared/locales/messages'

/** What a day holds, as in "16 words to review and 10 new". */
export function planInWords(due: number, fresh: number, { practice }: Messages): string {
  if (due > 0 && fresh > 0) return practice.both({ words: due, fresh })
  return due > 0 ? practice.review({ words: due }) : practice.fresh({ words: fresh })
}
