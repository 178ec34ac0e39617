<script setup lang="ts">
import ModalDialog from '../controls/ModalDialog.vue'
import { useMessages } from '../shell/settings'
import { useSystem } from '../shell/system'

const system = useSystem()
const t = useMessages()
</script>

<template>
  <ModalDialog :title="t.menu.commands.about">
    <p>{{ t.app.about }}</p>
    <p>
      <b>{{ t.app.version(system.version) }}</b>
    </p>
    <p class="soft">{{ t.app.credits }}</p>
  </ModalDialog>
</template>
