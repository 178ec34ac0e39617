<script setup lang="ts">
import type { OpenList } from '../../../shared/lists/library'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ list: OpenList }>()
const chosen = defineModel<string[]>({ required: true })
const t = useMessages()
</script>

<template>
  <div class="field" role="group" :aria-label="t.classroom.sectionsOf({ title: list.title })">
    <span>{{ t.classroom.sectionsOf({ title: list.title }) }}</span>
    <div class="row">
      <button
        type="button"
        @click="chosen = chosen.length === list.sections.length ? [] : list.sections.map(({ name }) => name)"
      >
        {{ chosen.length === list.sections.length ? t.classroom.tickNone : t.classroom.tickAll }}
      </button>
      <label v-for="{ name, count } in list.sections" :key="name">
        <input v-model="chosen" type="checkbox" :value="name" />
        <bdi>{{ name || t.preview.unnamedSection }}</bdi>
        <span class="soft">{{ count }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.row {
  gap: 0.1rem 1rem;
  max-height: 6.5rem;
  overflow-y: auto;
}

button {
  font-size: 0.85em;
}

label {
  display: flex;
  gap: 0.35em;
  align-items: center;
  min-height: 24px;
  overflow-wrap: anywhere;
}
</style>
