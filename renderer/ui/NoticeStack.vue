<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { bridge } from '../bridge'
import { useNotices, type Action, type ShownNotice } from './shell/notices'
import { useImportProgress } from './shell/import-progress'
import { useMessages } from './shell/settings'
import IconButton from './IconButton.vue'

defineProps<{
  /** What passes by itself floats over the scene, so that the board does not jump. Warnings take room. */
  floating?: boolean
}>()
const notices = useNotices()
const progress = useImportProgress()
const t = useMessages()

/** Warnings come first. What passes is listed latest first, so that the newest offer is always in sight. */
const groups = computed(() => {
  const warnings = notices.shown.filter(({ kind }) => kind === 'warning' || kind === 'storage')
  return { warnings, passing: notices.shown.filter((notice) => !warnings.includes(notice)).reverse() }
})

function act(notice: ShownNotice, action: Action): void {
  notices.dismiss(notice)
  action.run()
}
</script>

<template>
  <div class="notice-stack" :class="{ floating }" aria-live="polite">
    <div v-if="progress.slowReads > 0" class="notice importing">
      <p>{{ t.files.reading }}</p>
      <progress :value="progress.fraction" :aria-label="t.files.reading" />
      <button type="button" @click="bridge.cancelImport()">{{ t.app.cancel }}</button>
    </div>
    <div v-for="(group, name) in groups" :key="name" class="group" :class="name">
      <div
        v-for="notice in group"
        :key="notice.id"
        class="notice"
        :class="{ warning: name === 'warnings' }"
        :role="name === 'warnings' ? 'alert' : undefined"
      >
        <TriangleAlert v-if="name === 'warnings'" class="problem" aria-hidden="true" />
        <details v-if="notice.details">
          <summary>{{ notice.text }}</summary>
          <ul tabindex="0">
            <li v-for="({ text, action }, index) in notice.details" :key="index">
              <p>{{ text }}</p>
              <button v-if="action" type="button" @click="action.run()">{{ action.label }}</button>
            </li>
          </ul>
        </details>
        <p v-else>{{ notice.text }}</p>
        <template v-for="(action, index) in [notice.action, notice.otherAction]" :key="index">
          <button v-if="action" type="button" @click="act(notice, action)">{{ action.label }}</button>
        </template>
        <IconButton :icon="X" :label="t.app.dismiss" @click="notices.dismiss(notice)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.notice-stack {
  position: relative;
  z-index: 2;
}

.notice-stack,
.group {
  display: flex;
  flex-direction: column;
  align-items: center;
  pointer-events: none;
}

.notice {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  max-width: min(100%, 44rem);
  margin-bottom: 0.3rem;
  padding-block: 0.2rem;
  padding-inline: 0.9rem 0.3rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.9rem;
  font-size: 0.88rem;
  background: var(--card);
  box-shadow: 0 0.2rem 0.8rem #0002;
  pointer-events: auto;
}

.group {
  max-width: 100%;
}

/* Many offers to undo scroll, rather than bury the screen. */
.passing:has(> :nth-child(3)) {
  max-height: 7.5rem;
  overflow-y: auto;
  pointer-events: auto;
}

.floating .passing {
  position: absolute;
  top: calc(100% + var(--notice-drop, 0rem));
  inset-inline-start: 1rem;
  align-items: start;
  max-width: calc(100% - 2rem);
}

.warning {
  border-color: var(--danger);
  background: var(--danger-wash);
}

p,
summary {
  overflow-wrap: anywhere;
}

ul {
  max-height: 22vh;
  overflow-y: auto;
}

summary {
  min-height: 24px;
  cursor: pointer;
}

li {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  justify-content: space-between;
  padding-block: 0.2rem;
  border-top: 1px solid var(--faint-line);
}

button {
  flex: none;
}
</style>
