import { shownClue, type ShownClue } from '../../shared/game/clue'
import type { Round } from '../../shared/game/round'
import { isEmojiClue } from '../../shared/letters/speech/spoken'
import { useSession } from '../game/store'
import { useSettings } from '../ui/shell/settings'

/** The clue for a word that is spelled as its translation is: "The same in English". */
export function sameIn(tag: string): string {
  const settings = useSettings()
  const names = new Intl.DisplayNames([settings.language], { type: 'language' })
  return settings.messages.play.sameIn({ language: names.of(tag.split('-', 1).join()) ?? tag })
}

/** A clue in its two places: what is shown large, if anything is, and the line of text. */
export function cluePlaces({ clue, note, picture }: ShownClue) {
  const emoji = !picture && clue && isEmojiClue(clue) ? clue : undefined
  return {
    large: picture || emoji ? { picture, emoji } : undefined,
    line: { clue: emoji ? undefined : clue, note },
  }
}

/** A round's clue and note as they show now. Its list is the one in play, or else any in its language. */
export function clueOnScreen(round: Round): ShownClue {
  const { lists, value } = useSession()
  const id = value.play?.list?.id
  const sources = 'assignment' in value.mode ? value.mode.assignment.lists : lists
  const list = sources.find((one) => (id ? one.id === id : one.language === round.rules.language))
  return shownClue(round, list?.translatedTo, sameIn)
}
