<script setup lang="ts">
import { Flame } from '@lucide/vue'
import { computed } from 'vue'
import { useSettings } from '../../ui/shell/settings'
import type { Journal } from './journal'

const props = defineProps<{ journal: Journal }>()
const settings = useSettings()

const tiles = computed(() => {
  const { results = [], streaks } = props.journal
  const { daily } = settings.messages
  const share = results.filter(({ won }) => won).length / results.length
  return [
    { name: daily.streak, figure: streaks?.current ?? 0, hasFlame: true },
    { name: daily.bestStreak, figure: streaks?.best ?? 0 },
    { name: daily.played, figure: results.length },
    {
      name: daily.won,
      figure: results.length ? share.toLocaleString(settings.language, { style: 'percent' }) : '–',
    },
  ]
})
</script>

<template>
  <dl>
    <div v-for="{ name, figure, hasFlame } in tiles" :key="name">
      <dt class="soft">{{ name }}</dt>
      <dd><Flame v-if="hasFlame" :class="{ lit: figure !== 0 }" aria-hidden="true" />{{ figure }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
  gap: 0.4rem;
}

div {
  display: flex;
  flex-direction: column-reverse;
  align-items: center;
  justify-content: start;
  padding: 0.3rem 0.2rem;
  border-radius: 0.7rem;
  text-align: center;
  background: var(--card);
}

dt {
  font-size: 0.8em;
}

dd {
  display: flex;
  align-items: center;
  font-size: 1.6rem;
  font-weight: 700;
}

.lucide {
  font-size: 0.8em;
  color: var(--line);
}

.lit {
  color: var(--star-line);
  fill: var(--star);
}
</style>
