<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue'
import IconButton from '../../ui/IconButton.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'
import { useMessages } from '../../ui/shell/settings'

const lock = useLock()
const dialogs = useDialogs()
const t = useMessages()
</script>

<template>
  <IconButton
    v-if="lock.listIds"
    :icon="lock.isLocked ? Lock : LockOpen"
    :label="lock.isLocked ? t.lock.locked : t.lock.title"
    @click="dialogs.open({ name: 'lock' })"
  />
</template>
