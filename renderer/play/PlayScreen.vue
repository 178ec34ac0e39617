<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { createAlphabet } from '../../shared/letters/alphabet'
import { isPlayedByPinyin } from '../../shared/letters/reading'
import type { Play } from '../../shared/game/session/play'
import { definitionOf, type Mode } from '../../shared/modes/modes'
import ReviewButton from '../results/coach/ReviewButton.vue'
import { useSession } from '../game/store'
import { useMessages, useSettings } from '../ui/shell/settings'
import { useShortcutKeys } from '../ui/shell/shortcuts'
import { announceLetters } from './announcements'
import { needsFullWidth } from './board-layout'
import ClueLine from './ClueLine.vue'
import CluePicture from './CluePicture.vue'
import { cluePlaces } from './clues'
import GuessList from './GuessList.vue'
import { shake } from './motion'
import LetterKeys from './LetterKeys.vue'
import { useLettersRound } from './letters-round'
import LivesRow from './LivesRow.vue'
import RoundResult from './RoundResult.vue'
import RoundScene from './RoundScene.vue'
import RoundTools from './RoundTools.vue'
import { sayClue } from './screen-reader/phrases'
import RoundAnnouncer from './screen-reader/RoundAnnouncer.vue'
import TimerButton from './TimerButton.vue'
import TypingField from './TypingField.vue'
import type { ModeView } from './mode-view'
import WordBoard from './WordBoard.vue'

const props = defineProps<{ mode: Mode; play: Play; modeView: ModeView<Mode> }>()
const session = useSession()
const letters = useLettersRound()
const settings = useSettings()
const t = useMessages()
const keysOf = useShortcutKeys()
const board = useTemplateRef('board')
const keys = useTemplateRef('keys')
const rules = computed(() => props.play.round.rules)
const round = computed(() => letters.round)
const view = computed(() => letters.view)
const game = computed(() => ({ mode: props.mode, play: props.play }))
const isPaused = computed(
  () => session.value.isPaused && props.play.secondsLeft !== null && session.isPlaying,
)

/** A young reader is praised, and not shown their mistakes again. */
const isGentle = computed(() => settings.chosen.audience === 'young' && !definitionOf(props.mode).isMatch)
const words = computed(() => {
  const usual = props.modeView.wording?.(game.value, t.value) ?? t.value.play
  return isGentle.value ? { ...usual, won: usual.wellDone, lost: usual.goodTry } : usual
})

const remark = computed(() => {
  const play = words.value
  const refusal = session.feedback?.kind === 'refused' && session.feedback.refusal
  const isPinyin = round.value && isPlayedByPinyin(round.value)
  if (refusal) return isPinyin && refusal === 'other-script' ? play.byPinyin : play.refusal[refusal]
  if (isPaused.value) return play.paused
  if (isPinyin) return play.byPinyin
  return props.play.round.moves.length === 0 && !definitionOf(props.mode).isMatch ? play.invitation : ''
})

const clue = computed(() => cluePlaces(letters.clue))
const large = computed(() => (letters.clueState === 'shown' ? clue.value.large : undefined))

const spokenClue = computed(() => {
  if (letters.clueState === 'offered')
    return t.value.screenReader.clueOffered({ keys: keysOf('showClue').join('+') })
  return letters.clueState === 'shown' ? sayClue(letters.clue, session.isPlaying, t.value) : ''
})

watch(
  () => session.feedback,
  (feedback) => {
    if (feedback?.kind === 'miss') shake(board.value?.$el)
    const key =
      feedback?.kind === 'refused' && feedback.text && createAlphabet(rules.value).keyOf(feedback.text)
    if (key) keys.value?.nudge(key)
  },
)
</script>

<template>
  <div v-if="round && view" class="play" :class="{ large: modeView.isLarge }">
    <component :is="modeView.panel" v-if="modeView.panel" v-bind="game" />
    <div class="stage" :class="{ wide: needsFullWidth(view.cells), pictured: large }">
      <TypingField />
      <RoundScene class="scene-place" :play :view />
      <div class="status">
        <LivesRow :lives="rules.lives" :left="view.livesLeft" />
        <TimerButton v-if="play.secondsLeft !== null" :seconds="play.secondsLeft" :is-paused />
      </div>
      <WordBoard ref="board" :key="play.id" class="word-board" :view :language="rules.language" />
      <div class="clue-place">
        <ClueLine v-bind="clue.line" :state="letters.clueState" :is-secret="session.isPlaying" />
      </div>
      <CluePicture v-if="large" v-bind="large" :is-secret="session.isPlaying" />
      <GuessList
        class="guess-list"
        :view
        :language="rules.language"
        :keys="session.isPlaying ? play.keys : []"
        :is-empty="isGentle && !session.isPlaying"
      />
    </div>
    <div class="desk">
      <template v-if="session.isPlaying">
        <p class="remark" :class="session.feedback?.kind === 'refused' ? 'problem' : 'soft'">{{ remark }}</p>
        <LetterKeys
          ref="keys"
          :keys="play.keys"
          :language="rules.language"
          :accents="rules.accents"
          :view
          @press="letters.guess"
        />
      </template>
      <RoundResult v-else :mode-view :round :view :words :is-gentle />
    </div>
    <div class="foot">
      <div class="tools">
        <RoundTools v-if="session.isPlaying" /><ReviewButton
          v-else-if="!modeView.isLarge"
          :is-evil="modeView.dodgesGuesses"
        />
      </div>
      <component :is="modeView.tools" v-if="modeView.tools" v-bind="game" />
    </div>
    <RoundAnnouncer
      v-bind="
        announceLetters(
          {
            round,
            view,
            feedback: session.feedback,
            clue: spokenClue,
            secondsLeft: play.secondsLeft,
            words,
            isGentle,
          },
          t,
        )
      "
    />
  </div>
</template>

<style scoped src="./round-screen.css"></style>
<style scoped src="./play-screen.css"></style>
