<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { isRight, type TypedRound } from '../../../shared/game/rounds/typed'
import type { Play } from '../../../shared/game/session/play'
import type { SpellingMode } from '../../../shared/modes/spelling/spelling'
import ClueLine from '../../play/ClueLine.vue'
import { shake } from '../../play/motion'
import LivesRow from '../../play/LivesRow.vue'
import RoundScene from '../../play/RoundScene.vue'
import RoundAnnouncer from '../../play/screen-reader/RoundAnnouncer.vue'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { announceSpelling } from './announcements'
import { useCover } from './cover'
import SpellingBox from './SpellingBox.vue'
import SpellingKeys from './SpellingKeys.vue'
import SpellingTools from './SpellingTools.vue'
import WordToSpell from './WordToSpell.vue'
import { clueOnScreen } from '../../play/clues'

const props = defineProps<{
  mode: SpellingMode
  play: Play & { round: TypedRound }
  modeView: ModeView<SpellingMode>
}>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const box = useTemplateRef('box')
const round = computed(() => props.play.round)
const isTest = computed(() => props.mode.test !== undefined)
/** A test shows nothing of how a word went. */
const shownRound = computed(() => (isTest.value ? { ...round.value, moves: [] } : round.value))
const status = computed(() => statusOf(shownRound.value))
const isWon = computed(() => status.value.outcome === 'won')
const isCopying = computed(() => status.value.outcome === 'lost')
const isOver = computed(() => isWon.value || isCopying.value)
const { isHeard, isSeen, isShown, sayWord } = useCover(() => props.play, isTest)
const isCopyWrong = ref(false)

const clue = computed(() =>
  clueOnScreen({ ...round.value, moves: isOver.value ? [{ kind: 'give-up' }] : [] }),
)
const hasClue = computed(
  () => Boolean(clue.value.clue ?? clue.value.note) && settings.chosen.clue !== 'never',
)
const nextLabel = computed(() => props.modeView.nextLabel(props.mode, t.value))

const place = computed(() => {
  const { answered = [], left = [] } = props.mode.test ?? {}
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
  if (isShown.value) return prompts.look
  if (status.value.misses > 0) return prompts.again
  return isSeen.value ? prompts.write : prompts.listen
})

const announcements = computed(() =>
  announceSpelling(
    {
      round: shownRound.value,
      clue: hasClue.value ? clue.value : {},
      remark: remark.value,
      place: isTest.value ? place.value : '',
      isShown: isShown.value,
      isHeard: isHeard.value,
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
  if (isShown.value && text === '') return
  box.value?.setText('')
  await session.dispatch({ kind: 'input', input: { kind: 'word', text } })
  if (isWon.value || session.feedback?.kind === 'refused') box.value?.setText(text)
}

function write(): void {
  isShown.value = false
  if (session.feedback?.kind === 'refused') session.feedback = undefined
}

function startAfresh(): void {
  isCopyWrong.value = false
  box.value?.setText('')
  box.value?.focus()
}

watch([() => props.play.id, () => round.value.moves.at(-1)?.kind === 'give-up'], startAfresh)
watch(isShown, (is) => (is ? startAfresh() : box.value?.focus()))
watch(
  () => session.feedback,
  (feedback) => feedback?.kind === 'miss' && shake(box.value?.$el),
)
watch([() => session.isPlaying, isTest], ([isPlaying, is]) => is && !isPlaying && goOn(), { immediate: true })
</script>

<template>
  <div class="play spelling">
    <div class="stage">
      <RoundScene :play :view="status" />
      <div class="sheet">
        <h2 v-if="isTest">
          {{ t.spelling.test }} <span class="soft">{{ place }}</span>
        </h2>
        <LivesRow v-else :lives="round.rules.lives" :left="status.livesLeft" />
        <WordToSpell
          v-model:is-shown="isShown"
          :round="shownRound"
          :is-over
          :is-heard
          :is-test
          :may-look-again="isSeen && !isTest"
        />
        <div><ClueLine v-bind="clue" :state="hasClue ? 'shown' : 'none'" :is-secret="!isOver" /></div>
        <SpellingBox
          ref="box"
          :language="round.rules.language"
          :is-done="isWon"
          @write="write"
          @enter="enter"
        >
          <button type="button" class="primary" @mousedown.prevent @click="enter">
            {{ isWon || isTest ? nextLabel : t.spelling.check }}<CornerDownLeft aria-hidden="true" />
          </button>
        </SpellingBox>
        <p class="remark" :class="{ won: isWon }">{{ remark }}</p>
      </div>
    </div>
    <SpellingKeys class="desk" :keys="play.keys" :round @press="box?.press($event)" />
    <div class="foot">
      <SpellingTools :is-test :is-heard :is-copying :next-label @next="goOn" />
      <component :is="modeView.tools" v-if="modeView.tools" :mode :play />
    </div>
    <RoundAnnouncer v-bind="announcements" @no-word="sayWord" />
  </div>
</template>

<style scoped src="../../play/round-screen.css"></style>

<style scoped>
.stage {
  grid-template-columns: minmax(0, 34fr) minmax(0, 66fr);
  gap: 1rem;
  padding-bottom: 0.3rem;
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

/* A picture makes room for the letters. */
.sheet:has(.line-up) :deep(.picture) {
  font-size: min(4rem, 6vh);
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
