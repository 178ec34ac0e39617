<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue'
import { useMessages } from '../ui/shell/settings'
import { useSystem } from '../ui/shell/system'

const system = useSystem()
const t = useMessages()
</script>

<template>
  <ModalDialog :title="t.menu.commands.about">
    <p>{{ t.app.about }}</p>
    <p>
      <b>{{ t.app.version({ version: system.version }) }}</b>
    </p>
    <p class="soft">{{ t.app.credits }}</p>
  </ModalDialog>
</template>
