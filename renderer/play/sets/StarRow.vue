<script setup lang="ts">
import { Star } from '@lucide/vue'
import { MOST_STARS } from '../../../shared/game/sets/word-set'
import { useMessages } from '../../ui/shell/settings'

const SPARKS = 8

defineProps<{ stars: number }>()
const t = useMessages()
</script>

<template>
  <div class="stars" role="img" :aria-label="t.sets.stars({ stars })">
    <div
      v-for="place in MOST_STARS"
      :key="place"
      class="place"
      :style="{ '--delay': `${place * 0.3 - 0.2}s` }"
    >
      <Star class="empty" />
      <template v-if="place <= stars">
        <i v-for="spark in SPARKS" :key="spark" :style="{ rotate: `${spark / SPARKS}turn` }" />
        <Star class="earned" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.stars {
  display: flex;
  align-items: end;
}

.place {
  display: grid;
  place-items: center;
  font-size: 6rem;
}

.place > * {
  grid-area: 1 / 1;
}

.place:first-child {
  rotate: -14deg;
}

.place:nth-child(2) {
  margin-bottom: 0.6rem;
  font-size: 7.5rem;
}

.place:last-child {
  rotate: 14deg;
}

.lucide {
  width: 1em;
  height: 1em;
  stroke-width: 0.8;
}

.empty {
  color: var(--line);
  stroke-dasharray: 0.6 1.4;
  stroke-width: 0.5;
}

.earned {
  color: var(--star-line);
  fill: var(--star);
  animation: arrive 0.5s var(--delay) ease-out backwards;
}

i {
  width: 0.06em;
  height: 0.14em;
  border-radius: 1em;
  background: var(--star);
  opacity: 0;
  animation: spark 0.6s calc(var(--delay) + 0.2s) ease-out;
}

i:nth-of-type(even) {
  background: var(--accent);
}

@keyframes arrive {
  from {
    scale: 0;
    rotate: -70deg;
  }

  65% {
    scale: 1.25;
    rotate: 8deg;
  }
}

@keyframes spark {
  from {
    opacity: 1;
    transform: translateY(-0.3em);
  }

  60% {
    opacity: 1;
  }

  to {
    transform: translateY(-0.75em);
  }
}
</style>
