<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { RoundView } from '../../shared/engine/round'
import { MODES } from '../../shared/modes/modes'
import type { Play } from '../../shared/state/game'
import { lagging } from '../app/after-paint'
import MatchScores from '../modes/MatchScores.vue'
import TeacherTools from '../modes/TeacherTools.vue'
import { useMessages } from '../settings/store'
import { needsFullWidth } from './board-layout'
import ClueLine from './ClueLine.vue'
import GuessList from './GuessList.vue'
import { jolt } from './jolt'
import LetterKeys from './LetterKeys.vue'
import LivesRow from './LivesRow.vue'
import { useMoves } from './moves'
import RoundResult from './RoundResult.vue'
import RoundScene from './RoundScene.vue'
import RoundTools from './RoundTools.vue'
import RunningScore from './RunningScore.vue'
import SpokenRound from './SpokenRound.vue'
import { useGame } from './store'
import { useTimer } from './timer'
import TimerButton from './TimerButton.vue'
import TypingField from './TypingField.vue'
import WordBoard from './WordBoard.vue'

const props = defineProps<{ play: Play; view: RoundView }>()
const [game, moves, timer] = [useGame(), useMoves(), useTimer()]
const t = useMessages()
const board = useTemplateRef('board')
const keys = useTemplateRef('keys')
const rules = computed(() => props.play.round.rules)
const isMatch = computed(() => !MODES[game.mode.kind].personal)

// The last letter is painted first, and the result just after.
const hasEnded = lagging(() => !game.isPlaying)
const showsResult = computed(() => hasEnded.value && !game.isPlaying)

const remark = computed(() => {
  const { play } = t.value
  if (moves.feedback?.kind === 'refused') return play.refusal[moves.feedback.refusal]
  if (timer.isPaused) return play.paused
  return props.play.round.moves.length === 0 && !isMatch.value ? play.invitation : ''
})

watch(
  () => moves.feedback,
  (feedback) => {
    if (feedback?.kind === 'miss') jolt(board.value?.$el, 'shake')
    if (feedback?.kind === 'refused' && feedback.key) keys.value?.nudge(feedback.key)
  },
)

/** The second half of a double click would buy another hint, or guess the key that has just appeared under it. */
function ignoreSecondClick(event: MouseEvent): void {
  const isMeant = event.target instanceof Element && event.target.closest('[data-repeats]')
  if (event.detail > 1 && !isMeant) event.stopPropagation()
}
</script>

<template>
  <div class="play" :class="game.mode.kind" @click.capture="ignoreSecondClick">
    <MatchScores v-if="isMatch" />
    <div class="stage" :class="{ wide: needsFullWidth(view.cells) }">
      <TypingField :shows-result />
      <RoundScene class="scene-place" :play :view />
      <div class="status">
        <LivesRow :lives="rules.lives" :left="view.livesLeft" />
        <TimerButton v-if="timer.seconds !== null" :seconds="timer.seconds" />
      </div>
      <WordBoard ref="board" :key="play.id" class="word-board" :view :language="rules.language" />
      <div class="clue-place" aria-live="polite">
        <ClueLine v-bind="moves.clue" />
      </div>
      <GuessList class="guess-list" :view :language="rules.language" />
    </div>
    <div class="desk">
      <template v-if="!showsResult">
        <p class="remark" :class="moves.feedback?.kind === 'refused' ? 'problem' : 'soft'">{{ remark }}</p>
        <LetterKeys
          ref="keys"
          :keys="play.keys"
          :language="rules.language"
          :view
          @press="moves.guessLetter"
        />
      </template>
      <RoundResult v-else :round="play.round" :view />
    </div>
    <div class="foot">
      <div class="tools"><RoundTools v-if="!showsResult" /></div>
      <div v-if="game.mode.kind === 'classroom'" class="tools"><TeacherTools /></div>
      <RunningScore v-else-if="!isMatch" />
    </div>
    <SpokenRound :round="play.round" :view />
  </div>
</template>

<style scoped src="./play-screen.css"></style>
