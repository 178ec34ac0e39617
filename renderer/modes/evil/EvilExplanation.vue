<script setup lang="ts">
import { computed } from 'vue'
import type { Round } from '../../../shared/game/round'
import { capitalOf } from '../../../shared/letters/alphabet'
import { useMessages, useSettings } from '../../ui/shell/settings'

const MOST_STEPS = 10

const props = defineProps<{ round: Round; sizes: number[] }>()
const settings = useSettings()
const t = useMessages()

/** The letters that narrowed the family, with what each left. */
const steps = computed(() =>
  props.round.moves.flatMap((move, index) => {
    const [before, after = 1] = props.sizes.slice(index)
    return 'key' in move && before !== after
      ? { letter: capitalOf(move.key, props.round.rules.language), left: after }
      : []
  }),
)
</script>

<template>
  <p class="soft">{{ t.modes.evilExplained({ words: sizes[0] ?? 1, left: sizes.at(-1) ?? 1 }) }}</p>
  <ol v-if="steps.length > 0" :aria-label="t.modes.evilSteps" :title="t.modes.evilSteps">
    <li v-for="{ letter, left } in steps.slice(0, MOST_STEPS)" :key="letter">
      <b :lang="round.rules.language">{{ letter }}</b> {{ left.toLocaleString(settings.language) }}
    </li>
  </ol>
</template>

<style scoped>
p,
ol {
  margin-top: 0.25rem;
  font-size: 0.85em;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

li {
  padding-inline: 0.45em;
  border-radius: 0.5em;
  background: var(--shade);
}
</style>
