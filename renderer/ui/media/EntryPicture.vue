<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { useMessages } from '../shell/settings'
import { useMedia } from './store'

/**
 * An entry's picture, as large as fits the box that its parent gives it. Nothing in the page names its file.
 * Without a label it is decoration.
 */
const props = defineProps<{ picture: string; label?: string }>()
const media = useMedia()
const t = useMessages()
const url = shallowRef<string>()
const ratio = shallowRef<number>()

watch(
  () => props.picture,
  async (picture, _, onCleanup) => {
    let isWanted = true
    onCleanup(() => {
      isWanted = false
      if (url.value) URL.revokeObjectURL(url.value)
      url.value = ratio.value = undefined
    })
    const blob = await media.load('picture', picture)
    if (blob && isWanted) url.value = URL.createObjectURL(blob)
  },
  { immediate: true },
)

function measure({ target }: Event): void {
  if (target instanceof HTMLImageElement) ratio.value = target.naturalWidth / target.naturalHeight
}
</script>

<template>
  <span class="entry-picture" :data-loading="(!ratio && !media.broken.has(picture)) || undefined">
    <img
      v-if="url"
      :key="url"
      :src="url"
      :alt="label ?? ''"
      :style="{ '--ratio': ratio }"
      decoding="async"
      draggable="false"
      @load="measure"
      @error="((url = undefined), media.broken.add(picture))"
    />
    <span
      v-else-if="media.broken.has(picture)"
      class="soft"
      role="img"
      :aria-label="t.media.noPicture"
      :title="t.media.noPicture"
    >
      <ImageOff aria-hidden="true" />
    </span>
  </span>
</template>

<style scoped>
.entry-picture {
  display: inline-grid;
  place-items: center;
  width: var(--picture-width, 3em);
  height: var(--picture-height, 3em);
  vertical-align: middle;
  container-type: size;
}

/* A drawing with no background of its own was made for white paper. */
img {
  width: min(100cqw, 100cqh * var(--ratio, 0));
  height: min(100cqh, 100cqw / var(--ratio, 1));
  border-radius: 6cqmin;
  background: #fff;
}

.lucide {
  width: min(60cqmin, 3rem);
  height: auto;
}
</style>
