<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { verdictOf } from '../../../shared/guesser/coach/verdict'
import { entryOf } from '../../../shared/game/round'
import { labelOf } from '../../../shared/letters/reading'
import type { LettersRound } from '../../../shared/game/rounds/letters'
import type { Play } from '../../../shared/game/session/play'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { judgeEvil, judgeRound, type Judged } from './judging'
import { listPlayed } from './lists'
import ReviewFigures from './ReviewFigures.vue'
import ReviewNotes from './ReviewNotes.vue'
import ReviewSteps from './ReviewSteps.vue'

const props = defineProps<{ play: Play & { round: LettersRound }; isEvil: boolean }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const judged = shallowRef<Judged>()
const hasFailed = ref(false)
const round = computed(() => props.play.round)

const hadClue = computed(
  () =>
    Boolean(round.value.clue ?? round.value.picture) &&
    (settings.chosen.clue === 'always' || round.value.moves.some(({ kind }) => kind === 'show-clue')),
)
const verdict = computed(
  () => judged.value && verdictOf(judged.value.steps, { hadClue: hadClue.value, isEvil: props.isEvil }),
)
const sentence = computed(() => {
  const { coach } = t.value
  if (!judged.value) return hasFailed.value ? coach.failed : coach.working
  if (!verdict.value) return coach.noLetters
  return `${coach.choices[verdict.value.choices]}${coach.fortunes[verdict.value.fortune]}`
})

async function judge(): Promise<Judged> {
  const { list, reversed } = props.play
  if (!props.isEvil) return judgeRound(round.value, list && !reversed ? await listPlayed(list.id) : undefined)
  const lists = await Promise.all(session.value.listIds.map(listPlayed))
  return judgeEvil(
    round.value,
    props.play.id,
    lists.flatMap((each) => each ?? []),
  )
}

judge().then(
  (result) => (judged.value = result),
  (error: unknown) => {
    console.error(error)
    hasFailed.value = true
  },
)
</script>

<template>
  <ModalDialog :title="t.coach.reviewOf({ word: labelOf(entryOf(round)) })" size="medium">
    <div class="review stack" role="document" tabindex="0" autofocus :aria-label="t.coach.review">
      <p class="sentence" :class="{ soft: !judged, problem: hasFailed }" role="status">{{ sentence }}</p>
      <template v-if="judged">
        <ReviewFigures :round :verdict :par="judged.par" />
        <ReviewSteps :judged :round />
        <ReviewNotes :judged :round :had-clue />
      </template>
    </div>
  </ModalDialog>
</template>

<style scoped>
.review {
  flex: none;
  min-height: 16rem;
  outline: none;
}

.sentence {
  font-size: 1.15em;
  font-weight: 700;
}

.sentence.soft {
  margin: auto;
  font-weight: 400;
}
</style>
