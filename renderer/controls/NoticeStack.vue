<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { bridge } from '../bridge'
import { useNotices, type Action, type Notice } from '../shell/notices'
import { useReadProgress } from '../shell/read-progress'
import { useMessages } from '../shell/settings'
import IconButton from './IconButton.vue'

defineProps<{
  /** What passes by itself floats over the scene, so that the board does not jump. Warnings take room. */
  floating?: boolean
}>()
const notices = useNotices()
const progress = useReadProgress()
const t = useMessages()

function act(notice: Notice, action: Action): void {
  notices.dismiss(notice)
  action.run()
}
</script>

<template>
  <div class="notice-stack" :class="{ floating }" aria-live="polite">
    <div v-if="progress.slowReads > 0" class="notice reading">
      <p>{{ t.files.reading }}</p>
      <progress :value="progress.fraction" :aria-label="t.files.reading" />
      <button type="button" @click="bridge.cancelReading()">{{ t.app.cancel }}</button>
    </div>
    <div
      v-for="notice in notices.shown"
      :key="notice.text"
      class="notice"
      :class="{ warning: notice.kind !== 'news' }"
      :role="notice.kind === 'news' ? undefined : 'alert'"
    >
      <TriangleAlert v-if="notice.kind !== 'news'" class="problem" aria-hidden="true" />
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
</template>

<style scoped>
.notice-stack {
  position: relative;
  z-index: 2;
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
  padding: 0.2rem 0.3rem 0.2rem 0.9rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.9rem;
  font-size: 0.88rem;
  background: var(--card);
  box-shadow: 0 0.2rem 0.8rem #0002;
  pointer-events: auto;
}

.floating .notice:not(.warning, .reading) {
  position: absolute;
  top: 100%;
  left: 1rem;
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
