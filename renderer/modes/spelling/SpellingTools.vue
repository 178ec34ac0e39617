<script setup lang="ts">
import { ArrowLeft, ClipboardCheck, Flag, Megaphone, SkipForward, Square, SquareCheck } from '@lucide/vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { startTask } from './commands'

defineProps<{ isTest: boolean; isHeard: boolean; isCopying: boolean; nextLabel: string }>()
const emit = defineEmits<{ next: [] }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()
</script>

<template>
  <div class="spelling-tools">
    <ToolButton
      v-if="session.isPlaying"
      :icon="isTest ? SkipForward : Flag"
      :label="isTest ? t.modes.skip : t.play.giveUp"
      @click="session.dispatch({ kind: 'input', input: { kind: 'give-up' } })"
    />
    <ToolButton v-else-if="isCopying" :icon="SkipForward" :label="nextLabel" @click="emit('next')" />
    <ToolButton v-if="isTest" :icon="ArrowLeft" :label="t.spelling.learn" @click="startTask()" />
    <template v-else>
      <ToolButton
        v-if="isHeard"
        :icon="settings.chosen.looksFirst ? SquareCheck : Square"
        :label="t.spelling.lookFirst"
        :aria-pressed="settings.chosen.looksFirst"
        @click="settings.change({ looksFirst: !settings.chosen.looksFirst })"
      />
      <ToolButton :icon="ClipboardCheck" :label="t.spelling.takeTest" @click="startTask('test')" />
      <ToolButton :icon="Megaphone" :label="t.spelling.dictation" @click="startTask('dictation')" />
    </template>
  </div>
</template>

<style scoped>
.spelling-tools {
  display: flex;
  flex-wrap: wrap;
}
</style>
