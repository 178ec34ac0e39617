<script setup lang="ts">
import { ArrowLeft, ClipboardCheck, Flag, Megaphone, SkipForward } from '@lucide/vue'
import { computed } from 'vue'
import type { TypedPlay } from '../../../shared/modes/spelling/asking'
import type { Test } from '../../../shared/modes/spelling/test'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'
import AskingMenu from './AskingMenu.vue'
import { startTask } from './commands'

defineProps<{ play: TypedPlay; test: Test | undefined; isCopying: boolean; nextLabel: string }>()
const emit = defineEmits<{ next: [] }>()
const session = useSession()
const t = useMessages()
const isSpelling = computed(() => session.value.mode.kind === 'spelling')
</script>

<template>
  <div class="spelling-tools">
    <ToolButton
      v-if="session.isPlaying"
      :icon="test ? SkipForward : Flag"
      :label="test ? t.modes.skip : t.play.giveUp"
      @click="session.dispatch({ kind: 'input', input: { kind: 'give-up' } })"
    />
    <ToolButton v-else-if="isCopying" :icon="SkipForward" :label="nextLabel" @click="emit('next')" />
    <AskingMenu
      v-if="isSpelling && !test?.answered.length"
      :asked-by="play.round.askedBy"
      :place="test ? 'test' : 'spelling'"
    />
    <ToolButton v-if="isSpelling && test" :icon="ArrowLeft" :label="t.spelling.learn" @click="startTask()" />
    <template v-else-if="isSpelling">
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
