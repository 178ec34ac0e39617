<script setup lang="ts">
import { computed, onMounted, ref, useId, useTemplateRef } from 'vue'
import { chosenSections, setSections } from '../../../shared/import/preview/choosing'
import type { ReadChoices, Section } from '../../../shared/import/word-list'
import { useMessages } from '../../ui/shell/settings'

const SHOWN_AT_A_TIME = 200

const props = defineProps<{ sections: Section[]; choices: ReadChoices; takesFocus?: boolean }>()
const emit = defineEmits<{ choose: [choices: ReadChoices] }>()
const t = useMessages()
const titleId = useId()
const list = useTemplateRef('list')
const most = ref(SHOWN_AT_A_TIME)
const chosen = computed(() => new Set(chosenSections(props.choices, props.sections)))
const names = computed(() => props.sections.map(({ name }) => name))

const choose = (next: string[]): void => emit('choose', setSections(props.choices, props.sections, next))
const toggle = (name: string): void =>
  choose(names.value.filter((other) => chosen.value.has(other) !== (other === name)))
const labelOf = (name: string): string => name || t.value.preview.unnamedSection

onMounted(() => props.takesFocus && list.value?.querySelector('input')?.focus())
</script>

<template>
  <div class="sections" role="group" :aria-labelledby="titleId">
    <div class="top">
      <b :id="titleId">{{ t.preview.sections }}</b>
      <button type="button" class="quiet" @click="choose(names)">{{ t.preview.all }}</button>
      <button type="button" class="quiet" @click="choose([])">{{ t.preview.none }}</button>
    </div>
    <ul ref="list">
      <li v-for="{ name, count } in sections.slice(0, most)" :key="name">
        <label :title="labelOf(name)">
          <input type="checkbox" :checked="chosen.has(name)" @change="toggle(name)" />
          <span
            ><bdi>{{ labelOf(name) }}</bdi> <small class="soft">({{ count }})</small></span
          >
        </label>
        <button
          type="button"
          class="quiet"
          :aria-label="t.preview.onlySection({ name: labelOf(name) })"
          @click="choose([name])"
        >
          {{ t.preview.only }}
        </button>
      </li>
      <li v-if="sections.length > most">
        <button type="button" class="quiet" data-repeats @click="most += SHOWN_AT_A_TIME">
          {{ t.files.more({ rest: sections.length - most }) }}
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.sections {
  display: flex;
  flex: 0 0 11.5rem;
  flex-direction: column;
  min-width: 0;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.7rem;
  font-size: 0.9em;
  background: var(--card);
}

.top,
li,
label {
  display: flex;
  align-items: center;
}

.top {
  flex-wrap: wrap;
  padding-block: 0.2rem;
  padding-inline: 0.5rem 0.2rem;
  border-bottom: 1px solid var(--faint-line);
}

b,
label {
  flex: 1;
}

ul {
  padding-block: 0.2rem;
  padding-inline: 0.5rem 0.2rem;
  overflow-y: auto;
}

label {
  gap: 0.4em;
  min-width: 0;
  min-height: 24px;
  padding-block: 0.15em;
  line-height: 1.15;
  overflow-wrap: anywhere;
  cursor: pointer;
}

input,
button {
  flex: none;
}

button.quiet {
  padding-inline: 0.35em;
  color: var(--accent);
}
</style>
