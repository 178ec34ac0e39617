<script setup lang="ts">
import { CornerDownLeft, RotateCcw } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { isMostlyMissed, missedIn, starsOf, type WordSet } from '../../../shared/game/sets/word-set'
import PlayerScene from '../../game/PlayerScene.vue'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import NewReward from './NewReward.vue'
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
const praise = computed(() => Object.values(t.value.sets.praise)[stars.value])
const repeats = computed(() => isMostlyMissed(props.set))
const playAnother = (): Promise<void> => session.dispatch({ kind: 'next' })

onMounted(() => dialogs.top || heading.value?.focus())
// A key that is still held from the last round must not skip the stars.
onWindow('keydown', (event) => {
  if (event.key !== 'Enter' || event.repeat || dialogs.top) return
  if (event.target instanceof HTMLButtonElement) return
  if (repeats.value) emit('playMissed')
  else void playAnother()
})
</script>

<template>
  <section class="set-end">
    <div class="top" :class="{ small: set.size > 5 }">
      <div class="scene"><PlayerScene :outcome="stars > 0 ? 'won' : 'playing'" /></div>
      <div class="praise">
        <StarRow id="stars" :stars />
        <h2 ref="heading" tabindex="-1" aria-describedby="stars guessed">{{ praise }}</h2>
        <p v-if="missed < set.size" id="guessed" class="soft">
          {{ t.sets.guessed({ won: set.size - missed, size: set.size }) }}
        </p>
        <NewReward :stars />
      </div>
    </div>
    <SetWords :words="set.words" />
    <div class="row">
      <button v-if="missed > 0" type="button" :class="{ primary: repeats }" @click="emit('playMissed')">
        <RotateCcw aria-hidden="true" />{{ t.play.playMissed({ words: missed }) }}
        <CornerDownLeft v-if="repeats" aria-hidden="true" />
      </button>
      <button type="button" :class="{ primary: !repeats }" @click="playAnother">
        {{ t.sets.another }}<CornerDownLeft v-if="!repeats" aria-hidden="true" />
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

.top {
  display: flex;
  gap: 1.5rem;
  align-items: center;
}

.scene {
  flex: none;
  width: min(20rem, 40vh, 36vw);
  aspect-ratio: 1;
}

.small .scene {
  width: min(16rem, 30vh, 36vw);
}

.praise {
  display: grid;
  justify-items: center;
  text-align: center;
}

.stars {
  zoom: 0.75;
}

.small .stars {
  zoom: 0.55;
}

h2 {
  outline: none;
  font-size: 2rem;
  line-height: 1.15;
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
