<script setup lang="ts">
import { ChevronDown, Volume2 } from '@lucide/vue'
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue'
import type { Medium } from '../../../shared/import/media/medium'
import type { LineWord } from '../../../shared/import/verdict'
import IconButton from '../../ui/IconButton.vue'
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { useMessages } from '../../ui/shell/settings'
import { useMoving } from './use-moving'

/** A picture or a sound of the file, and the word that has it. It is dragged to another, or moved by its menu. */
const props = defineProps<{ medium: Medium; word?: LineWord }>()
const moving = useMoving()
const t = useMessages()
const root = useTemplateRef('root')
const hasBeenInSight = ref(false)
/** A menu lists every word of the page, so it is filled only when it is about to open. */
const isWanted = ref(false)
const sight = new IntersectionObserver(
  (seen) => (hasBeenInSight.value ||= seen.some(({ isIntersecting }) => isIntersecting)),
)

function onChoice({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const to = target.value === 'remove' ? undefined : moving.words.value[Number(target.value)]
  target.selectedIndex = 0
  moving.move(props.medium, props.word, to)
}

function onDrag({ dataTransfer }: DragEvent): void {
  dataTransfer?.setData('application/x-hangman-medium', props.medium.kind)
  moving.drag(props.medium, props.word)
}

onMounted(() => root.value && sight.observe(root.value))
onUnmounted(() => sight.disconnect())
</script>

<template>
  <span
    ref="root"
    class="medium"
    draggable="true"
    @dragstart="onDrag"
    @dragend="moving.drag()"
    @dblclick.stop
  >
    <span v-if="medium.kind === 'picture'" class="thumbnail">
      <EntryPicture v-if="hasBeenInSight" :picture="moving.sourceOf(medium)" />
    </span>
    <IconButton
      v-else
      :icon="Volume2"
      :label="t.media.hear({ word: word?.word ?? medium.name })"
      @click="moving.hear(medium)"
    />
    <span v-if="!word || word.isPlayed" class="menu">
      <ChevronDown aria-hidden="true" />
      <select
        :aria-label="
          word
            ? t.preview.media.move[medium.kind]({ word: word.word })
            : t.preview.media.give({ name: medium.name })
        "
        :title="word ? t.preview.media.move[medium.kind]({ word: word.word }) : t.preview.media.moveTo"
        @pointerenter="isWanted = true"
        @focus="isWanted = true"
        @change="onChoice"
      >
        <option value="" hidden selected />
        <option v-if="word" value="remove">{{ t.preview.media.remove }}</option>
        <optgroup v-if="isWanted" :label="t.preview.media.moveTo">
          <option
            v-for="(other, index) in moving.words.value"
            :key="index"
            :value="index"
            :disabled="other === word"
          >
            {{ other.word }}
          </option>
        </optgroup>
      </select>
    </span>
  </span>
</template>

<style scoped>
.medium {
  display: inline-flex;
  flex: none;
  align-items: center;
  vertical-align: middle;
}

.thumbnail {
  --picture-width: 3.4rem;
  --picture-height: 2.6rem;

  display: flex;
  width: var(--picture-width);
  height: var(--picture-height);
  margin-block: 0.1rem;
  cursor: grab;
}

.menu {
  position: relative;
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 0.4em;
  font-size: 0.8em;
  color: var(--soft-ink);
}

.menu:hover {
  background: var(--shade);
}

.menu:has(:focus-visible) {
  outline: 0.15rem solid var(--accent);
}

select {
  position: absolute;
  inset: 0;
  width: 100%;
  min-height: 0;
  padding: 0;
  font-size: 1rem;
  opacity: 0;
  cursor: pointer;
}

button.quiet {
  min-height: 24px;
  padding: 0.2em;
  font-size: 0.9em;
}
</style>
