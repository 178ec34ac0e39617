<script setup lang="ts">
import { Check, Image } from '@lucide/vue'
import { SCENE_NAMES } from '../../../shared/players/settings'
import IconButton from '../../ui/IconButton.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'

const settings = useSettings()
const t = useMessages()
</script>

<template>
  <IconButton :icon="Image" :label="t.settings.scene" popovertarget="scenes" />
  <div id="scenes" popover>
    <button
      v-for="scene in SCENE_NAMES"
      :key="scene"
      type="button"
      class="quiet"
      popovertarget="scenes"
      :aria-pressed="scene === settings.chosen.scene"
      @click="settings.change({ scene })"
    >
      <Check aria-hidden="true" />{{ t.settings.scenes[scene] }}
    </button>
  </div>
</template>

<style scoped>
[aria-pressed='false'] .lucide {
  visibility: hidden;
}
</style>
