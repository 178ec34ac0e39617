<!-- The shelves of the languages that a player does not play, one language at a time. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { languageName } from '../ui/options'
import { useMessages, useSettings } from '../ui/shell/settings'
import LibraryShelf from './LibraryShelf.vue'
import type { Shelf } from './shelves'

const props = defineProps<{ shelves: Shelf[] }>()
const settings = useSettings()
const t = useMessages()
const section = useTemplateRef('section')
const chosen = ref<string>()
const languages = computed(() => new Set(props.shelves.flatMap(({ otherLanguage }) => otherLanguage ?? [])))

async function toggle(language: string): Promise<void> {
  chosen.value = chosen.value === language ? undefined : language
  await nextTick()
  section.value?.scrollIntoView({ block: 'start' })
}
</script>

<template>
  <section ref="section">
    <h3>{{ t.library.otherLanguages }}</h3>
    <div class="row">
      <button
        v-for="language in languages"
        :key="language"
        type="button"
        :class="{ primary: language === chosen }"
        :aria-expanded="language === chosen"
        @click="toggle(language)"
      >
        {{ languageName(language, settings.language) }}
      </button>
    </div>
  </section>
  <LibraryShelf
    v-for="shelf in shelves.filter(({ otherLanguage }) => otherLanguage === chosen)"
    :key="shelf.key"
    :shelf
  />
</template>

<style scoped>
.row {
  gap: 0.35rem;
  margin-block-start: 0.3rem;
}
</style>
