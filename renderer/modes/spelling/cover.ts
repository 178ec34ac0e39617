import { computed, ref, watch, type Ref } from 'vue'
import { entryOf } from '../../../shared/game/round'
import { dictated, wordSaid } from '../../../shared/letters/speech/parts'
import type { TypedRound } from '../../../shared/game/rounds/typed'
import { isOpen, type Play } from '../../../shared/game/session/play'
import { useSettings } from '../../ui/shell/settings'
import { useVoice } from '../../game/voice/store'
import { useSession } from '../../game/store'

/** How the player meets a word: it is spoken if it can be, and otherwise, or by choice, shown until it is covered. */
export function useCover(play: () => Play & { round: TypedRound }, isTest: Readonly<Ref<boolean>>) {
  const settings = useSettings()
  const voice = useVoice()
  const round = computed(() => play().round)
  const roundId = (): string => play().id
  // A test is spoken even with the sound off, or turning it off would show the answer.
  const isHeard = computed(
    () => (settings.chosen.sound || isTest.value) && voice.stateFor(round.value.rules.language) === 'ready',
  )
  const isSeen = computed(() => !isHeard.value || (settings.chosen.looksFirst && !isTest.value))
  const isShown = ref(false)

  function sayWord(): void {
    const { language } = round.value.rules
    voice.say((isTest.value ? dictated : wordSaid)(entryOf(round.value), language), language)
  }

  function meetWord(): void {
    if (isHeard.value && isOpen(play())) sayWord()
  }

  watch(roundId, () => (isShown.value = isSeen.value && round.value.moves.length === 0), { immediate: true })
  watch([roundId, isHeard], meetWord, { immediate: true })
  // A voice that comes late does not snatch the word from someone who is reading it.
  watch(isSeen, (is) => is && (isShown.value = round.value.moves.length === 0))
  watch(
    () => settings.chosen.looksFirst,
    (looks) => looks || (isShown.value = false),
  )

  watch(
    [roundId, isShown, isHeard],
    () =>
      void useSession().dispatch({
        kind: 'given',
        given: isShown.value || !isHeard.value ? 'shown' : 'sound',
      }),
    { immediate: true },
  )

  return { isHeard, isSeen, isShown, sayWord }
}
