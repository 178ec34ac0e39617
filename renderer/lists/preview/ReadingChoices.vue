<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue'
import { setLayout, setSeparator } from '../../../shared/import/preview/choosing'
import type { Outline, Preview } from '../../../shared/import/preview/view'
import { LONGEST_SEPARATOR } from '../../../shared/import/choices'
import {
  ENCODINGS,
  type LayoutName,
  type ReadChoices,
  type Separator,
} from '../../../shared/import/word-list'
import { languageOptions, optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { encodingOptions } from './encodings'

const props = defineProps<{ view: Preview; outline?: Outline; choices: ReadChoices }>()
const emit = defineEmits<{ choose: [choices: ReadChoices] }>()
const settings = useSettings()
const t = useMessages()
const typedId = useId()
const typedField = useTemplateRef('typedField')
const isTyping = ref(false)

const typed = computed(() => {
  const { ownSeparator, separator } = props.choices
  return ownSeparator ?? (separator || isTyping.value ? undefined : props.outline?.layout.ownSeparator)
})
const separator = computed((): Separator | 'typed' | undefined => {
  if (isTyping.value || typed.value) return 'typed'
  return props.choices.separator ?? (props.outline ? props.outline.layout.separator : 'none')
})
const separators = computed((): Option<Separator | 'typed'>[] => optionsOf(t.value.preview.separators))
const layouts = computed(() =>
  props.outline?.layout.offered.map((name): Option<LayoutName> => [name, t.value.preview.layouts[name]]),
)
const encoding = computed(() => props.choices.encoding ?? props.view.encoding)

const change = (changes: ReadChoices): void => emit('choose', { ...props.choices, ...changes })

async function pickSeparator(picked: Separator | 'typed'): Promise<void> {
  isTyping.value = picked === 'typed'
  if (picked !== 'typed') return emit('choose', setSeparator(props.choices, { separator: picked }))
  await nextTick()
  typedField.value?.focus()
}

function onTyped(): void {
  isTyping.value = true
  emit('choose', setSeparator(props.choices, { ownSeparator: typedField.value?.value || undefined }))
}

watch(
  () => props.choices,
  () => (isTyping.value &&= document.activeElement === typedField.value),
)
</script>

<template>
  <div class="reading-choices">
    <SelectField
      v-if="outline && layouts"
      :label="t.preview.layout"
      :value="choices.layout ?? outline.layout.name"
      :options="layouts"
      @choose="emit('choose', setLayout(choices, { layout: $event }))"
    />
    <SelectField
      v-if="separator"
      :label="t.preview.separator"
      :value="separator"
      :options="separators"
      @choose="pickSeparator"
    />
    <div v-if="separator === 'typed'" class="field typed">
      <label :for="typedId">{{ t.preview.typedSeparator }}</label>
      <input
        :id="typedId"
        ref="typedField"
        :value="typed"
        :maxlength="LONGEST_SEPARATOR"
        spellcheck="false"
        @input="onTyped"
        @keydown.enter.prevent
      />
    </div>
    <template v-if="outline">
      <SelectField
        :label="t.files.language"
        :value="choices.language ?? outline.language"
        :options="languageOptions(outline.language, settings.language)"
        @choose="change({ language: $event })"
      />
      <SelectField
        :label="t.files.accents"
        :value="choices.accents ?? outline.accents"
        :options="optionsOf(t.files.accentRules)"
        @choose="change({ accents: $event })"
      />
    </template>
    <SelectField
      v-if="encoding"
      :label="t.preview.encoding"
      :value="encoding"
      :options="encodingOptions(encoding, settings.language)"
      @choose="change({ encoding: ENCODINGS.find((known) => known === $event) })"
    />
    <label v-if="choices.everything || outline?.layout.hasPartsSetAside" class="everything">
      <input
        type="checkbox"
        :checked="choices.everything"
        @change="change({ everything: !choices.everything || undefined })"
      />
      {{ t.preview.everything }}
    </label>
  </div>
</template>

<style scoped>
.reading-choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.6rem;
  font-size: 0.92em;
}

.field {
  flex: auto;
  max-width: min(100%, 26rem);
}

.field :deep(select) {
  field-sizing: content;
}

.everything {
  display: flex;
  flex-basis: 100%;
  gap: 0.4em;
  align-items: center;
  min-height: 24px;
}

.typed {
  flex: 0 1 5rem;
}
</style>
