<script setup lang="ts">
import { Image } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import SceneChoice from './SceneChoice.vue'

const t = useMessages()
const menu = useTemplateRef('menu')
const isOpen = ref(false)
</script>

<template>
  <IconButton :icon="Image" :label="t.settings.scene" popovertarget="scenes" />
  <div id="scenes" ref="menu" popover @beforetoggle="isOpen = $event.newState === 'open'">
    <SceneChoice v-if="isOpen" @chosen="menu?.hidePopover()" />
  </div>
</template>

<style scoped>
#scenes {
  --picture: 6.5rem;
}
</style>
