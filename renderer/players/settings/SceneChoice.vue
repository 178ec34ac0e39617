<script setup lang="ts">
import { SCENE_NAMES } from '../../../shared/players/settings'
import PlayerScene from '../../game/PlayerScene.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'

const emit = defineEmits<{ chosen: [] }>()
const settings = useSettings()
const t = useMessages()
</script>

<template>
  <div class="scene-choice" role="group" :aria-label="t.settings.scene">
    <button
      v-for="scene in SCENE_NAMES"
      :key="scene"
      type="button"
      :aria-pressed="scene === settings.chosen.scene"
      @click="(settings.change({ scene }), emit('chosen'))"
    >
      <!-- The gallows has nothing to show until there has been a miss. -->
      <span class="picture"><PlayerScene :name="scene" :lost="scene === 'gallows' ? 4 : 0" /></span>
      {{ t.settings.scenes[scene] }}
    </button>
  </div>
</template>

<style scoped>
.scene-choice {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.4rem;
}

button {
  flex-direction: column;
  gap: 0;
  justify-content: start;
  padding: 0.3rem 0.3rem 0.15rem;
  border-color: var(--faint-line);
}

[aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 0.09rem var(--accent);
  font-weight: 700;
  background: var(--accent-wash);
}

.picture {
  width: min(var(--picture, 4.2rem), 18vw);
  aspect-ratio: 1;
  pointer-events: none;
}
</style>
