<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { labelOf } from '../../../shared/letters/reading'
import { revealedIn, type Dictation } from '../../../shared/modes/spelling/dictation'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ dictation: Dictation }>()
const t = useMessages()
const list = useTemplateRef('list')
const revealed = computed(() => revealedIn(props.dictation))

watchPostEffect(() => list.value?.children[revealed.value.length - 1]?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <ol
    ref="list"
    class="answers"
    :class="{ many: dictation.words.length > 12 }"
    tabindex="0"
    aria-live="polite"
    :aria-label="t.spelling.dictation"
  >
    <li
      v-for="({ entry, language }, place) in dictation.words"
      :key="place"
      :class="{ latest: place === revealed.length - 1 }"
    >
      <span class="soft">{{ place + 1 }}</span>
      <bdi v-if="place < revealed.length" :lang="language">{{
        [labelOf(entry), ...(entry.also ?? [])].join(' / ')
      }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.answers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
  gap: 0.25em;
  width: min(100%, 76rem);
  min-height: 4rem;
  padding: 0.2em;
  overflow-y: auto;
  border-radius: 0.5em;
  font-size: 2rem;
}

.many {
  font-size: 1.5rem;
}

li {
  display: flex;
  gap: 0.4em;
  align-items: center;
  min-height: 1.7em;
  padding-inline: 0.4em;
  border: 0.09rem dashed var(--line);
  border-radius: 0.5em;
  font-weight: 700;
  text-align: start;
  overflow-wrap: anywhere;
}

li:has(bdi) {
  border: 0.09rem solid var(--faint-line);
  background: var(--card);
}

li.latest {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.soft {
  flex: none;
  font-size: 0.65em;
  font-weight: 400;
}
</style>
