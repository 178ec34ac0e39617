<script setup lang="ts">
import { SpellCheck } from '@lucide/vue'
import { ref, watch } from 'vue'
import { MOST_WORDS_CHECKED } from '../../../shared/import/language/misspellings'
import type { Preview } from '../../../shared/import/preview/view'
import { useListLoader } from '../../game/list-loader'
import { misspellingNotice } from '../../game/misspellings'

/** Names the words that look misspelled, as the list stands with the player's corrections. */
const props = defineProps<{ listId: string; view: Preview }>()
const loader = useListLoader()
const text = ref('')

async function check(): Promise<void> {
  const { view } = props
  const isShort = view.outline !== undefined && view.outline.count <= MOST_WORDS_CHECKED
  const [list] = isShort ? await loader.readAll([props.listId], { readChoices: view.choices }) : []
  const notice = list ? await misspellingNotice(list) : ''
  if (JSON.stringify(view.choices) === JSON.stringify(props.view.choices)) text.value = notice
}

watch(() => JSON.stringify(props.view.choices), check, { immediate: true })
</script>

<template>
  <p v-if="text" class="misspelled"><SpellCheck aria-hidden="true" />{{ text }}</p>
</template>

<style scoped>
.misspelled {
  display: flex;
  gap: 0.5em;
  margin: 0;
}

svg {
  flex: none;
}
</style>
