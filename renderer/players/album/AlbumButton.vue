<!-- The player's stars, which open their album. It is absent for someone who has none and plays no sets. -->
<script setup lang="ts">
import { useLog } from '../../game/log'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages, useSettings } from '../../ui/shell/settings'
import StarCount from './StarCount.vue'

const log = useLog()
const dialogs = useDialogs()
const settings = useSettings()
const t = useMessages()
</script>

<template>
  <button
    v-if="log.stars > 0 || settings.chosen.setSize"
    type="button"
    class="quiet"
    :aria-label="t.album.open({ stars: log.stars })"
    :title="t.album.title"
    @click="dialogs.open({ name: 'album' })"
  >
    <StarCount :stars="log.stars" />
  </button>
</template>
