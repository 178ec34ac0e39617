<script setup lang="ts">
import { Check, RotateCcw, Undo2 } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { inCells, slipsIn } from '../../../shared/modes/computer/told'
import { cellsOf } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { canUndo } from '../../../shared/game/session/session'
import {
  NEW_COMPUTER,
  pointsOf,
  type AskedPlay,
  type Computer,
} from '../../../shared/modes/computer/computer'
import ToolButton from '../../ui/ToolButton.vue'
import { jolt } from '../../play/motion'
import { useKeyLabel } from '../../play/key-labels'
import LivesRow from '../../play/LivesRow.vue'
import RoundScene from '../../play/RoundScene.vue'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { tell } from './commands'
import AnswerForm from './AnswerForm.vue'
import AnswerList from './AnswerList.vue'
import AskingAnnouncer from './AskingAnnouncer.vue'
import EndButtons from './EndButtons.vue'
import { useMarks } from './answer'
import PlacesBoard from './PlacesBoard.vue'
import PointsLine from './PointsLine.vue'
import RobotSays from './RobotSays.vue'
import { speechOf, weighingOf, wordOf, wordToLearn, written, type Wording } from './dialogue'
import TellForm from './RevealForm.vue'
import { useThought } from './thought'

const props = defineProps<{ play: AskedPlay; modeView: ModeView<Computer> }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const labelOf = useKeyLabel()
const form = useTemplateRef('form')
const robot = useTemplateRef('robot')
const mode = computed(() => (session.value.mode.kind === 'computer' ? session.value.mode : NEW_COMPUTER))
const round = computed(() => props.play.round)
const language = computed(() => round.value.rules.language)
const status = computed(() => statusOf(round.value))
const { text, places, problem, toggle, take } = useMarks(() => round.value)
const hasLearnt = ref(false)

/** The last thought stays in sight until the next has come, but only a fresh one can be answered. */
const thought = useThought(
  () => mode.value,
  () => props.play,
)
const fresh = computed(() =>
  thought.value?.round === round.value && thought.value.mode === mode.value ? thought.value : undefined,
)
const asking = computed(() =>
  thought.value && statusOf(thought.value.round).outcome === 'playing' ? thought.value : undefined,
)

const wording = computed((): Wording => ({
  words: t.value.computer,
  label: (letter) => labelOf(letter, language.value),
  list: (items) => new Intl.ListFormat(settings.language).format(items),
}))
const speech = computed(() => speechOf(thought.value, wording.value, hasLearnt.value))
const heading = computed(() =>
  asking.value ? t.value.computer.ask({ letter: '\n' }).split('\n') : [speech.value.heading],
)
const weighing = computed(() => (asking.value ? weighingOf(asking.value, wording.value) : ''))
const few = computed(() => asking.value?.few.map((word) => written(word, wording.value)) ?? [])
const word = computed(() => fresh.value && wordOf(fresh.value))
const wordCells = computed(() => (word.value === undefined ? undefined : inCells(word.value, round.value)))
const slips = computed(() => (wordCells.value ? slipsIn(wordCells.value, round.value) : []))
const slippedCells = computed(() =>
  slips.value.flatMap(({ said, right }) =>
    [...said, ...right].filter((place) => said.includes(place) !== right.includes(place)),
  ),
)
const toLearn = computed(() => fresh.value && wordToLearn(fresh.value))
const offer = computed(() => {
  const { offer, thatIsIt, remember } = t.value.computer
  return few.value.length === 1
    ? offer({ button: thatIsIt })
    : toLearn.value
      ? offer({ button: remember })
      : ''
})

function answer(where: number[] | undefined): void {
  const key = fresh.value?.best
  form.value?.focus()
  if (key && where) void session.dispatch({ kind: 'input', input: { kind: 'places', key, places: where } })
}

function confirm(): void {
  const [word] = fresh.value?.few ?? []
  if (word) void tell({ kind: 'confirm', word })
}

function remember(): void {
  if (!toLearn.value) return
  hasLearnt.value = true
  void tell({ kind: 'remember', word: toLearn.value, language: language.value })
}

watch([round, () => mode.value.told], () => (hasLearnt.value = false))
watch(round, () => form.value?.focus(), { flush: 'post' })
watch(
  () => session.feedback,
  (feedback) => {
    if (feedback?.kind === 'miss') jolt(robot.value?.$el, 'shake')
    if (feedback?.kind === 'hit') jolt(robot.value?.$el.firstElementChild, 'nudge')
  },
)
</script>

<template>
  <div class="play asking">
    <div class="stage">
      <RoundScene class="scene-place" :play :view="status" />
      <div class="talk">
        <LivesRow :lives="round.rules.lives" :left="status.livesLeft" />
        <RobotSays ref="robot" :mood="speech.mood">
          <p v-if="speech.lead" class="soft">{{ speech.lead }}</p>
          <h2>
            {{ heading[0]
            }}<bdi v-if="asking?.best" :key="asking.best" class="asked" :lang="language">{{
              wording.label(asking.best)
            }}</bdi
            >{{ heading[1] }}
          </h2>
          <p v-for="line in speech.lines" :key="line">{{ line }}</p>
        </RobotSays>
        <div class="weighing">
          <p class="soft">{{ weighing }}</p>
          <bdi v-for="each in few" :key="each" :lang="language">{{ each }}</bdi>
        </div>
      </div>
      <PlacesBoard
        class="places-place"
        :shape="round.shape"
        :language
        :cells="cellsOf(round)"
        :word="wordCells"
        :asked="session.isPlaying ? asking?.best : undefined"
        :marked="places"
        :slipped="slippedCells"
        @toggle="toggle"
      />
    </div>
    <AnswerForm
      v-if="session.isPlaying"
      ref="form"
      v-model="text"
      :has-marks="places.length > 0"
      :problem
      @enter="answer(take())"
      @no="answer([])"
    >
      <button v-if="few.length === 1" type="button" class="confirm" @mousedown.prevent @click="confirm">
        <Check aria-hidden="true" />{{ t.computer.thatIsIt }}
      </button>
    </AnswerForm>
    <TellForm v-else-if="status.outcome === 'lost' && mode.told === undefined" :language />
    <EndButtons
      v-else
      :may-retype="mode.told !== undefined"
      :may-remember="toLearn !== undefined"
      @remember="remember"
    />
    <AnswerList class="answers-place" :round :slipped="slips.map(({ key }) => key)" />
    <div class="foot">
      <div class="tools">
        <ToolButton
          :icon="Undo2"
          data-repeats
          :label="t.modes.undo"
          :disabled="!canUndo(session.value)"
          @click="session.dispatch({ kind: 'undo' })"
        />
        <ToolButton
          v-if="session.isPlaying"
          :icon="RotateCcw"
          :label="t.computer.startOver"
          @click="tell({ kind: 'abandon' })"
        />
      </div>
      <PointsLine :points="pointsOf({ mode, play })" />
    </div>
    <AskingAnnouncer
      :round
      :speech="fresh && speech"
      :weighing="`${weighing} ${asking?.few.join(', ') ?? ''}`.trim()"
      :remark="problem"
      :offer
      :word="status.outcome === 'won' ? word : undefined"
    />
  </div>
</template>

<style scoped src="./computer-screen.css"></style>
