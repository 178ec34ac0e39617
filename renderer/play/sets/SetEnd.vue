<script setup lang="ts">
import { CornerDownLeft, RotateCcw } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { missedIn, starsOf, type WordSet } from '../../../shared/game/sets/word-set'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import SetWords from './SetWords.vue'
import StarRow from './StarRow.vue'

const props = defineProps<{ set: WordSet }>()
const emit = defineEmits<{ playMissed: [] }>()
const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const heading = useTemplateRef('heading')
const stars = computed(() => starsOf(props.set))
const missed = computed(() => missedIn(props.set).length)
const praise = computed(() => Object.values(t.value.sets.praise)[stars.value - 1])
const playAnother = (): Promise<void> => session.dispatch({ kind: 'next' })

onMounted(() => dialogs.top || heading.value?.focus())
// A key that is still held from the last round must not skip the stars.
onWindow('keydown', (event) => {
  if (event.key !== 'Enter' || event.repeat || dialogs.top) return
  if (!(event.target instanceof HTMLButtonElement)) void playAnother()
})
</script>

<template>
  <section class="set-end">
    <StarRow id="stars" :stars :class="{ small: set.size > 5 }" />
    <div class="praise">
      <h2 ref="heading" tabindex="-1" aria-describedby="stars guessed">{{ praise }}</h2>
      <p v-if="missed < set.size" id="guessed" class="soft">
        {{ t.sets.guessed({ won: set.size - missed, size: set.size }) }}
      </p>
    </div>
    <SetWords :words="set.words" />
    <div class="row">
      <button v-if="missed > 0" type="button" @click="emit('playMissed')">
        <RotateCcw aria-hidden="true" />{{ t.play.playMissed({ words: missed }) }}
      </button>
      <button type="button" class="primary" @click="playAnother">
        {{ t.sets.another }}<CornerDownLeft aria-hidden="true" />
      </button>
    </div>
  </section>
</template>

<style scoped>
.set-end {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  align-items: center;
  justify-content: center;
  min-height: 0;
  padding: 0 1rem 1.2rem;
}

.small {
  zoom: 0.7;
}

.praise {
  text-align: center;
}

h2 {
  outline: none;
  font-size: 2.2rem;
  color: var(--accent);
}

.row {
  justify-content: center;
  font-size: 1.2rem;
}

button {
  min-height: 2.5em;
}
</style>
