<script setup lang="ts">
import { ArrowLeft, ClipboardCheck, Flag, Megaphone, SkipForward } from '@lucide/vue'
import { definitionOf } from '../../../shared/modes/modes'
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
    <template v-if="!definitionOf(session.value.mode).isSetWork">
      <AskingMenu v-if="!test?.answered.length" :asked-by="play.round.askedBy" :is-test="Boolean(test)" />
      <ToolButton v-if="test" :icon="ArrowLeft" :label="t.spelling.learn" @click="startTask()" />
      <template v-else>
        <ToolButton :icon="ClipboardCheck" :label="t.spelling.takeTest" @click="startTask('test')" />
        <ToolButton :icon="Megaphone" :label="t.spelling.dictation" @click="startTask('dictation')" />
      </template>
    </template>
  </div>
</template>

<style scoped>
.spelling-tools {
  display: flex;
  flex-wrap: wrap;
}
</style>
