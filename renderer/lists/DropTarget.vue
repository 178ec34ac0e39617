<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useListOpener } from '../game/list-opener'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import { onWindow } from '../ui/shell/window-events'

const opener = useListOpener()
const dialogs = useDialogs()
const takesPictures = computed(() => dialogs.top?.name === 'editor' || dialogs.top?.name === 'media')
const t = useMessages()
// Entering a child comes before leaving its parent, so the drag is inside while this is above zero.
const depth = ref(0)
const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false

onWindow('dragenter', (event) => hasFiles(event) && depth.value++)
onWindow('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
onWindow('dragover', (event) => hasFiles(event) && event.preventDefault())
onWindow('drop', (event) => {
  depth.value = 0
  if (!hasFiles(event) || event.defaultPrevented) return
  event.preventDefault()
  void opener.drop([...(event.dataTransfer?.files ?? [])])
})
</script>

<template>
  <div v-if="depth > 0 && !takesPictures" class="drop" aria-hidden="true">
    <FileDown />{{ t.files.dropHere }}
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  inset: 0.8rem;
  z-index: 3;
  display: flex;
  gap: 0.6rem;
  align-items: center;
  justify-content: center;
  border: 0.2rem dashed var(--accent);
  border-radius: 1.5rem;
  font-size: 1.8rem;
  color: var(--accent);
  background: color-mix(in srgb, var(--paper) 94%, transparent);
  pointer-events: none;
}
</style>
