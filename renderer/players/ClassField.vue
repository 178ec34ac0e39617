<script setup lang="ts">
import { useId } from 'vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

defineProps<{ autofocus?: boolean }>()
const className = defineModel<string>({ required: true })
const players = usePlayers()
const t = useMessages()
const listId = useId()
</script>

<template>
  <label class="field">
    <span>{{ t.players.className }}</span>
    <input
      v-model="className"
      dir="auto"
      :list="listId"
      :placeholder="t.players.noClass"
      spellcheck="false"
      :autofocus
    />
  </label>
  <datalist :id="listId">
    <option v-for="name in players.classNames" :key="name" :value="name" />
  </datalist>
</template>
