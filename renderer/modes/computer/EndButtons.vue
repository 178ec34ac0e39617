<script setup lang="ts">
import { Brain, CornerDownLeft, Pencil } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'
import { useFocusOn } from './focus'

defineProps<{ mayRetype: boolean; mayRemember: boolean }>()
const emit = defineEmits<{ remember: [] }>()
const session = useSession()
const t = useMessages()
const another = useTemplateRef('another')
useFocusOn(() => another.value)

function remember(): void {
  another.value?.focus()
  emit('remember')
}
</script>

<template>
  <div class="desk-form">
    <p />
    <div class="row">
      <button
        ref="another"
        type="button"
        class="primary"
        aria-describedby="arrival"
        @click="session.dispatch({ kind: 'next' })"
      >
        {{ t.computer.another }}<CornerDownLeft aria-hidden="true" />
      </button>
      <button v-if="mayRemember" type="button" @click="remember">
        <Brain aria-hidden="true" />{{ t.computer.remember }}
      </button>
      <button v-if="mayRetype" type="button" @click="session.dispatch({ kind: 'undo' })">
        <Pencil aria-hidden="true" />{{ t.computer.retype }}
      </button>
    </div>
  </div>
</template>

<style scoped src="./form.css"></style>
