<script setup lang="ts">
import { Check, Star } from '@lucide/vue'
import { computed } from 'vue'
import { isComplete, pathOf, type WordSet } from '../../../shared/game/sets/word-set'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ set: WordSet }>()
const session = useSession()
const t = useMessages()
const steps = computed(() => pathOf(props.set, session.isPlaying))
const label = computed(() => t.value.sets.path({ done: props.set.words.length, size: props.set.size }))
</script>

<template>
  <div class="path" :class="{ long: set.size > 10 }" role="img" :aria-label="label" :title="label">
    <span v-for="(step, place) in steps" :key="place" class="step" :class="step">
      <Check v-if="step === 'won'" />
    </span>
    <Star class="goal" :class="{ reached: isComplete(set) }" />
  </div>
</template>

<style scoped>
.path {
  --step: 1.25em;
  --gap: 0.7em;

  display: flex;
  gap: var(--gap);
  align-items: center;
  padding-inline: 0.5em;
}

.long {
  --step: 0.9em;
  --gap: 0.25em;
}

.step {
  position: relative;
  display: grid;
  place-items: center;
  width: var(--step);
  height: var(--step);
  border: 0.09rem solid var(--line);
  border-radius: 50%;
}

/* The modeView on to the next step. */
.step::after {
  content: '';
  position: absolute;
  inset: calc(50% - 0.045rem) auto auto calc(100% + 0.09rem);
  width: var(--gap);
  border-top: 0.09rem solid var(--line);
}

.step .lucide {
  width: 80%;
  height: 80%;
  stroke-width: 4;
}

.won {
  border-color: var(--accent);
  color: var(--on-accent);
  background: var(--accent);
  animation: land 0.3s ease-out;
}

.missed::before {
  content: '';
  width: 50%;
  border-top: 0.12rem solid var(--soft-ink);
}

.missed {
  background: var(--shade);
}

.here {
  border-color: var(--accent);
  outline: 0.09rem solid var(--accent);
}

.here::before {
  content: '';
  border: calc(var(--step) / 4) solid var(--accent);
  border-radius: 50%;
}

.goal {
  width: 1.7em;
  height: 1.7em;
  color: var(--line);
  stroke-width: 1.5;
}

.reached {
  color: var(--star-line);
  fill: var(--star);
  animation: land 0.3s ease-out;
}

@keyframes land {
  50% {
    scale: 1.3;
  }
}
</style>
