<script setup lang="ts">
import { Check, RotateCcw } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { inCells, slipsIn } from '../../../shared/modes/computer/told'
import { cellsOf } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { pointsOf, type AskedPlay, type Computer } from '../../../shared/modes/computer/computer'
import ToolButton from '../../ui/ToolButton.vue'
import { bounce, shake } from '../../play/motion'
import { useKeyLabel } from '../../play/key-labels'
import LivesRow from '../../play/LivesRow.vue'
import RoundScene from '../../play/RoundScene.vue'
import RoundAnnouncer from '../../play/screen-reader/RoundAnnouncer.vue'
import UndoButton from '../../play/UndoButton.vue'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { sendCommand } from './commands'
import { announceComputer } from './announcements'
import AnswerForm from './AnswerForm.vue'
import AnswerList from './AnswerList.vue'
import EndButtons from './EndButtons.vue'
import { useAnswer } from './answer'
import PlacesBoard from './PlacesBoard.vue'
import RobotSays from './RobotSays.vue'
import { dialogueOf, weighingOf, wordOf, wordToLearn, written, type Wording } from './dialogue'
import RevealForm from './RevealForm.vue'
import { useThought } from './thought'

const props = defineProps<{ mode: Computer; play: AskedPlay; modeView: ModeView<Computer> }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const labelOf = useKeyLabel()
const form = useTemplateRef('form')
const robot = useTemplateRef('robot')
const round = computed(() => props.play.round)
const language = computed(() => round.value.rules.language)
const status = computed(() => statusOf(round.value))
const { text, places, problem, toggle, take } = useAnswer(() => round.value)
const points = computed(() => pointsOf(props))
const hasLearnt = ref(false)

/** The last thought stays in sight until the next has come, but only a fresh one can be answered. */
const thought = useThought(
  () => props.mode,
  () => props.play,
)
const fresh = computed(() =>
  thought.value?.round === round.value && thought.value.mode === props.mode ? thought.value : undefined,
)
const asking = computed(() =>
  thought.value && statusOf(thought.value.round).outcome === 'playing' ? thought.value : undefined,
)

const wording = computed((): Wording => ({
  words: t.value.computer,
  label: (letter) => labelOf(letter, language.value),
  list: (items) => new Intl.ListFormat(settings.language).format(items),
}))
const dialogue = computed(() => dialogueOf(thought.value, wording.value, hasLearnt.value))
const heading = computed(() =>
  asking.value ? t.value.computer.ask({ letter: '\n' }).split('\n') : [dialogue.value.heading],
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
const announcements = computed(() =>
  announceComputer(
    {
      round: round.value,
      dialogue: fresh.value && dialogue.value,
      weighing: `${weighing.value} ${asking.value?.few.join(', ') ?? ''}`.trim(),
      remark: problem.value,
      offer: offer.value,
      word: word.value,
    },
    t.value,
  ),
)

function answer(where: number[] | undefined): void {
  const key = fresh.value?.best
  form.value?.focus()
  if (key && where) void session.dispatch({ kind: 'input', input: { kind: 'places', key, places: where } })
}

function confirm(): void {
  const [word] = fresh.value?.few ?? []
  if (word) void sendCommand({ kind: 'confirm', word })
}

function remember(): void {
  if (!toLearn.value) return
  hasLearnt.value = true
  void sendCommand({ kind: 'remember', word: toLearn.value, language: language.value })
}

watch([round, () => props.mode.told], () => (hasLearnt.value = false))
watch(round, () => form.value?.focus(), { flush: 'post' })
watch(
  () => session.feedback,
  (feedback) => {
    if (feedback?.kind === 'miss') shake(robot.value?.$el)
    if (feedback?.kind === 'hit') bounce(robot.value?.$el.firstElementChild)
  },
)
</script>

<template>
  <div class="play asking">
    <div class="stage">
      <RoundScene class="scene-place" :play :view="status" />
      <div class="talk">
        <LivesRow :lives="round.rules.lives" :left="status.livesLeft" />
        <RobotSays ref="robot" :mood="dialogue.mood">
          <p v-if="dialogue.lead" class="soft">{{ dialogue.lead }}</p>
          <h2>
            {{ heading[0]
            }}<bdi v-if="asking?.best" :key="asking.best" class="asked" :lang="language">{{
              wording.label(asking.best)
            }}</bdi
            >{{ heading[1] }}
          </h2>
          <p v-for="line in dialogue.lines" :key="line">{{ line }}</p>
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
    <RevealForm v-else-if="status.outcome === 'lost' && mode.told === undefined" :language />
    <EndButtons
      v-else
      :may-retype="mode.told !== undefined"
      :may-remember="toLearn !== undefined"
      @remember="remember"
    />
    <AnswerList class="answers-place" :round :slipped="slips.map(({ key }) => key)" />
    <div class="foot">
      <div class="tools">
        <UndoButton />
        <ToolButton
          v-if="session.isPlaying"
          :icon="RotateCcw"
          :label="t.computer.startOver"
          @click="sendCommand({ kind: 'abandon' })"
        />
      </div>
      <ul class="points" :aria-label="t.modes.scoreboard">
        <li>
          <span class="soft">{{ t.computer.you }}</span> <b>{{ points.player }}</b>
        </li>
        <li>
          <span class="soft">{{ t.computer.me }}</span> <b>{{ points.computer }}</b>
        </li>
      </ul>
    </div>
    <RoundAnnouncer v-bind="announcements" />
  </div>
</template>

<style scoped src="../../play/round-screen.css"></style>
<style scoped src="./computer-screen.css"></style>
