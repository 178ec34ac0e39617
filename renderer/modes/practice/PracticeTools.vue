<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Play } from '../../../shared/game/session/play'
import { sizeOf } from '../../../shared/modes/practice/plan'
import { isFirstMeeting, wordsLeft, type Practice } from '../../../shared/modes/practice/practice'
import { NEW_WORDS_A_DAY } from '../../../shared/players/settings'
import { useDecks } from '../../game/decks'
import { useSession } from '../../game/store'
import ChoiceField from '../../ui/ChoiceField.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import AskingMenu from '../spelling/AskingMenu.vue'

const props = defineProps<{ mode: Practice; play: Play | null }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const decks = useDecks()
const planning = shallowRef(session.dealContext())
const left = computed(() => wordsLeft(props.mode, planning.value))
const done = computed(() => {
  const again = new Set(left.value.due.map(({ word }) => word))
  return props.mode.set?.words.filter(({ entry }) => !again.has(entry.word)).length ?? 0
})
const label = computed(() => t.value.practice.left({ words: sizeOf(left.value) }))

// A key changes the session and not what is left, so it does not make the plan again.
watch(
  [() => decks.byId, () => settings.chosen, () => props.mode],
  () => (planning.value = session.dealContext()),
)
</script>

<template>
  <div class="practice-tools">
    <b v-if="isFirstMeeting(play, planning)" class="new one-line">{{ t.practice.newWord }}</b>
    <label v-if="planning.decks.length > 0" class="left">
      <progress :value="done" :max="done + sizeOf(left)" />{{ label }}
    </label>
    <AskingMenu place="practice" :asked-by="play?.round.kind === 'typed' ? play.round.askedBy : undefined">
      <ChoiceField
        :label="t.practice.newADay"
        :value="settings.chosen.newWords"
        :options="NEW_WORDS_A_DAY.map((count) => [count, String(count)] as const)"
        @choose="settings.change({ newWords: $event })"
      />
    </AskingMenu>
  </div>
</template>

<style scoped>
.practice-tools,
.left {
  display: flex;
  gap: 0.6em;
  align-items: center;
}

.left {
  font-weight: 700;
  white-space: nowrap;
}

.new {
  padding: 0 0.6em;
  border-radius: 1em;
  color: var(--accent);
  background: var(--accent-wash);
}

progress {
  width: clamp(2.5rem, 10cqw, 9rem);
  height: 0.6em;
  overflow: hidden;
  border: 0.07rem solid var(--line);
  border-radius: 1em;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--card);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
