import { computed, reactive, ref, watch, type Ref } from 'vue'
import type { ShownClue } from '../../../shared/game/clue'
import { entryOf } from '../../../shared/game/round'
import { isOpen } from '../../../shared/game/session/play'
import { dictated, wordSaid } from '../../../shared/letters/speech/parts'
import { canHear, emojiOf, heardOf, type TypedPlay } from '../../../shared/modes/spelling/asking'
import { useSession } from '../../game/store'
import { useVoice } from '../../game/voice/store'
import { clueOnScreen } from '../../play/clues'
import { useSettings } from '../../ui/shell/settings'

/** What may show of a round's clue and note. Until it is over, a word that is recalled shows its cue and nothing more. */
function clueOf({ round, reversed }: TypedPlay, isOver: boolean, wantsClues: boolean): ShownClue {
  const shown = clueOnScreen({ ...round, moves: isOver ? [{ kind: 'give-up' }] : [] })
  const isCued = round.askedBy === 'meaning' || round.askedBy === 'picture'
  if (isOver) return wantsClues || isCued || reversed ? shown : {}
  if (round.askedBy === 'picture')
    return round.picture ? { picture: round.picture } : { clue: emojiOf(round) }
  if (isCued) return { clue: shown.clue }
  return wantsClues && !(reversed && round.askedBy === 'sound') ? shown : {}
}

/** Puts a typed round to the player as it is asked: spoken, by its clue, or shown until it is covered. */
export function useQuestion(play: () => TypedPlay, isTest: Readonly<Ref<boolean>>) {
  const session = useSession()
  const settings = useSettings()
  const voice = useVoice()
  const askedBy = computed(() => play().round.askedBy ?? 'sound')
  const isOver = computed(() => !isTest.value && !isOpen(play()))
  const isShown = ref(false)
  const isAudible = computed(() =>
    canHear(play(), { settings: settings.chosen, hasVoice: voice.maySpeak }, isTest.value),
  )

  /** What the button says. There is nothing while that would be the answer to a meaning or a picture. */
  const speech = computed(() => {
    const { round } = play()
    if (askedBy.value === 'sound' || (isOver.value && play().reversed)) {
      const { entry, language } = heardOf(play())
      return { text: (isTest.value ? dictated : wordSaid)(entry, language), language }
    }
    const maySay = isOver.value || askedBy.value === 'shown'
    return maySay ? { text: wordSaid(entryOf(round)), language: round.rules.language } : undefined
  })

  const sayWord = (): void => speech.value && voice.say(speech.value.text, speech.value.language)

  function ask(): void {
    isShown.value = askedBy.value === 'shown' && play().round.moves.length === 0
    if (isAudible.value && isOpen(play())) sayWord()
  }

  watch([() => play().id, askedBy], ask, { immediate: true })
  watch(
    () => askedBy.value === 'sound' && !isAudible.value && play().id,
    (isUnheard) => isUnheard && session.dispatch({ kind: 'voice-changed' }),
    { immediate: true },
  )

  return reactive({
    askedBy,
    isShown,
    speech,
    sayWord,
    clue: computed(() => clueOf(play(), isOver.value, settings.chosen.clue !== 'never')),
    isAwaited: computed(
      () =>
        askedBy.value === 'sound' && voice.stateFor(heardOf(play()).language, speech.value?.text) !== 'ready',
    ),
  })
}
