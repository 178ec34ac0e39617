<script setup lang="ts">
import { computed } from 'vue'
import type { DraftSummary } from '../../../shared/lists/read-draft'
import { languageName, languageOptions, livesOptions, optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { useEditor } from './store'

const props = defineProps<{ list?: DraftSummary['list'] }>()
const editor = useEditor()
const settings = useSettings()
const t = useMessages()
const title = computed({ get: () => editor.draft.title, set: (text) => editor.change({ title: text }) })
const language = computed(() => editor.draft.language)
const guessed = computed(() => (language.value ? undefined : props.list?.language))
const languages = computed((): Option<string | null>[] => [
  [
    null,
    guessed.value
      ? t.value.editor.guessed({ language: languageName(guessed.value, settings.language) })
      : t.value.editor.automatic,
  ],
  ...languageOptions(language.value, settings.language),
])
</script>

<template>
  <div class="draft-fields">
    <label class="field">
      <span>{{ t.editor.title }}</span>
      <input v-model="title" :placeholder="list?.title ?? t.editor.untitled" dir="auto" maxlength="120" />
    </label>
    <SelectField
      :label="t.files.language"
      :value="language"
      :options="languages"
      @choose="editor.change({ language: $event })"
    />
    <SelectField
      :label="t.files.accents"
      :value="editor.draft.accents ?? list?.accents ?? 'relaxed'"
      :options="optionsOf(t.files.accentRules)"
      @choose="editor.change({ accents: $event })"
    />
    <SelectField
      :label="t.editor.lives"
      :value="editor.draft.lives"
      :options="livesOptions(t.editor.usualLives)"
      @choose="editor.change({ lives: $event })"
    />
  </div>
</template>

<style scoped>
.draft-fields {
  display: grid;
  grid-template-columns: minmax(6rem, 1fr) repeat(3, auto);
  gap: 0.6rem;
}

:deep(select) {
  field-sizing: content;
}
</style>
