<script setup lang="ts">
import { CornerDownLeft, ThumbsUp } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { isRight } from '../../../shared/game/rounds/typed'
import { overruled } from '../../../shared/game/session/moves'
import { isPlayedByPinyin } from '../../../shared/letters/reading'
import type { Mode } from '../../../shared/modes/modes'
import type { TypedPlay } from '../../../shared/modes/spelling/asking'
import ClueLine from '../../play/ClueLine.vue'
import { shake } from '../../play/motion'
import CluePicture from '../../play/CluePicture.vue'
import { cluePlaces } from '../../play/clues'
import LivesRow from '../../play/LivesRow.vue'
import RoundScene from '../../play/RoundScene.vue'
import RoundAnnouncer from '../../play/screen-reader/RoundAnnouncer.vue'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'
import { announceSpelling } from './announcements'
import { useQuestion } from './question'
import SpellingBox from './SpellingBox.vue'
import SpellingKeys from './SpellingKeys.vue'
import SpellingTools from './SpellingTools.vue'
import WordToSpell from './WordToSpell.vue'

const props = defineProps<{ mode: Mode; play: TypedPlay; modeView: ModeView<Mode> }>()
const session = useSession()
const t = useMessages()
const box = useTemplateRef('box')
const round = computed(() => props.play.round)
const test = computed(() => ('test' in props.mode ? props.mode.test : undefined))
const isTest = computed(() => test.value !== undefined)
/** A test shows nothing of how a word went. */
const shownRound = computed(() => (isTest.value ? { ...round.value, moves: [] } : round.value))
const status = computed(() => statusOf(shownRound.value))
const isWon = computed(() => status.value.outcome === 'won')
const isCopying = computed(() => status.value.outcome === 'lost')
const isOver = computed(() => isWon.value || isCopying.value)
const question = useQuestion(() => props.play, isTest)
const isCued = computed(() => question.askedBy === 'meaning' || question.askedBy === 'picture')
const isCopyWrong = ref(false)

const clue = computed(() => cluePlaces(question.clue))
const nextLabel = computed(() => props.modeView.nextLabel(props.mode, t.value))

const place = computed(() => {
  const { answered = [], left = [] } = test.value ?? {}
  return t.value.modes.wordOf({
    word: answered.length + Number(session.isPlaying),
    words: answered.length + left.length,
  })
})

const remark = computed(() => {
  const { prompts, right } = t.value.spelling
  if (isWon.value) return right
  if (isCopying.value) return isCopyWrong.value ? prompts.copyAgain : prompts.copy
  if (session.feedback?.kind === 'refused') {
    const { refusal } = session.feedback
    if (refusal === 'needs-article' || refusal === 'another-word') return t.value.play.refusal[refusal]
    return refusal === 'repeat' ? prompts.repeat : prompts.empty
  }
  if (question.isShown) return prompts.look
  if (status.value.misses > 0) return prompts.again
  if (question.askedBy === 'shown') return prompts.write
  if (question.isAwaited) return t.value.asking.awaitingVoice
  if (props.play.reversed)
    return isCued.value ? t.value.asking.prompts.turned : t.value.asking.prompts.heardTurned
  return question.askedBy === 'sound' ? prompts.listen : t.value.asking.prompts[question.askedBy]
})

const announcements = computed(() =>
  announceSpelling(
    {
      round: shownRound.value,
      clue: question.clue,
      remark: remark.value,
      place: isTest.value ? place.value : '',
      isShown: question.isShown,
    },
    t.value,
  ),
)

function goOn(): void {
  box.value?.setText('')
  void session.dispatch({ kind: 'next' })
}

function checkCopy(text: string): void {
  if (isRight(round.value, text)) return goOn()
  isCopyWrong.value = text.trim() !== ''
  shake(box.value?.$el)
}

/** The box is emptied before a step that may wait for the disk, so that no key after Enter is lost. */
async function enter(): Promise<void> {
  const text = box.value?.text() ?? ''
  box.value?.focus()
  if (isCopying.value) return checkCopy(text)
  if (!session.isPlaying) return goOn()
  if (question.isShown && text === '') return
  box.value?.setText('')
  await session.dispatch({ kind: 'input', input: { kind: 'word', text } })
  if (isWon.value || session.feedback?.kind === 'refused') box.value?.setText(text)
}

function write(): void {
  question.isShown = false
  if (session.feedback?.kind === 'refused') session.feedback = undefined
}

function sayWasRight(): void {
  void session.dispatch({ kind: 'was-right' })
  startAfresh()
}

function startAfresh(): void {
  isCopyWrong.value = false
  box.value?.setText('')
  box.value?.focus()
}

watch([() => props.play.id, () => round.value.moves.at(-1)?.kind === 'give-up'], startAfresh)
watch(
  () => question.isShown,
  (is) => (is ? startAfresh() : box.value?.focus()),
)
watch(
  () => session.feedback,
  (feedback) => feedback?.kind === 'miss' && shake(box.value?.$el),
)
watch([() => session.isPlaying, isTest], ([isPlaying, is]) => is && !isPlaying && goOn(), { immediate: true })
</script>

<template>
  <div class="play spelling">
    <div class="stage" :class="{ pictured: clue.large }">
      <RoundScene :play :view="status" />
      <div class="sheet">
        <h2 v-if="isTest">
          {{ t.asking.test }} <span class="soft">{{ place }}</span>
        </h2>
        <LivesRow v-else :lives="round.rules.lives" :left="status.livesLeft" />
        <WordToSpell
          v-if="!isCued || shownRound.moves.length > 0"
          v-model:is-shown="question.isShown"
          :round="shownRound"
          :speech="question.speech"
          :is-over
          :is-test
        />
        <div :class="{ cue: isCued && !clue.large && shownRound.moves.length === 0 }">
          <ClueLine v-bind="clue.line" state="shown" :is-secret="!isOver" />
        </div>
        <SpellingBox
          ref="box"
          :label="isPlayedByPinyin(round) ? t.spelling.pinyinBox : t.spelling.box"
          :language="round.rules.language"
          :is-done="isWon"
          @write="write"
          @enter="enter"
        >
          <button type="button" class="primary" @mousedown.prevent @click="enter">
            {{ isWon || isTest ? nextLabel : t.spelling.check }}<CornerDownLeft aria-hidden="true" />
          </button>
        </SpellingBox>
        <div class="row remarks">
          <p class="remark" :class="{ won: isWon }">{{ remark }}</p>
          <button v-if="overruled(session.value)" type="button" class="was-right" @click="sayWasRight">
            <ThumbsUp aria-hidden="true" />{{ t.asking.wasRight }}
          </button>
        </div>
      </div>
      <CluePicture v-if="clue.large" v-bind="clue.large" :is-secret="!isOver" />
    </div>
    <SpellingKeys class="desk" :keys="play.keys" :round @press="box?.press($event)" />
    <div class="foot">
      <SpellingTools :play :test :is-copying :next-label @next="goOn" />
      <component :is="modeView.tools" v-if="modeView.tools" :mode :play />
    </div>
    <RoundAnnouncer v-bind="announcements" @no-word="question.sayWord" />
  </div>
</template>

<style scoped src="../../play/round-screen.css"></style>

<style scoped>
.stage {
  grid-template-columns: minmax(0, 34fr) minmax(0, 66fr);
  gap: 1rem;
  padding-bottom: 0.3rem;
}

.pictured {
  grid-template-columns: minmax(0, 22fr) minmax(0, 48fr) minmax(0, 30fr);
  width: min(100%, 90rem);
}

.sheet {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  align-items: center;
  justify-content: center;
}

h2 {
  font-size: 1.2rem;
  text-align: center;
}

h2 span {
  margin-inline-start: 0.5em;
  font-weight: 400;
}

/* A meaning is the question itself, and stands where the word would. */
.cue {
  display: grid;
  place-content: center;
  min-height: min(9.4rem, 28vh);
}

.cue :deep(.clue:not(.long)) {
  font-size: min(2rem, 6vh);
  font-weight: 700;
}

.remarks {
  gap: 0 0.6rem;
  justify-content: center;
}

.was-right {
  min-height: max(24px, 1.7em);
  padding-block: 0;
  font-size: 0.85em;
}

.remark {
  text-align: center;
}

.won {
  font-weight: 700;
  color: var(--accent);
}

.desk {
  padding-inline: 1rem;
}
</style>
