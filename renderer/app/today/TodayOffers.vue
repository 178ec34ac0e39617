<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import { useOffers } from './offers'
import TodayFrame from './TodayFrame.vue'

const players = usePlayers()
const offers = useOffers()
const t = useMessages()
const title = computed(() => {
  const { name } = players.current
  return name && players.active.length > 1 ? t.value.today.titleFor({ name }) : t.value.today.title
})
</script>

<template>
  <TodayFrame v-if="offers?.length" :title>
    <button
      v-for="(offer, place) in offers"
      :key="offer.key"
      type="button"
      :data-first="place === 0 || undefined"
      @click="offer.take()"
    >
      <component :is="offer.icon" class="icon" aria-hidden="true" />
      <b
        ><bdi>{{ offer.title }}</bdi></b
      >
      <bdi class="soft one-line">{{ offer.detail }}</bdi>
      <ChevronRight class="go" aria-hidden="true" />
    </button>
  </TodayFrame>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0 0.8rem;
  padding-block: 0.45rem;
  padding-inline: 0.9rem 0.6rem;
  border-color: var(--faint-line);
  line-height: 1.2;
  text-align: start;
}

.icon {
  grid-row: 1 / 3;
  font-size: 1.6rem;
  color: var(--accent);
  stroke-width: 1.6;
}

.soft {
  grid-area: 2 / 2;
  font-size: 0.85em;
}

.go {
  grid-area: 1 / 3 / 3;
  color: var(--soft-ink);
}
</style>
