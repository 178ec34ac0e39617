<script setup lang="ts">
import { computed } from 'vue'
import { SHORTCUTS, type Command } from '../../shared/ipc/commands'
import ModalDialog from '../controls/ModalDialog.vue'
import { useMessages } from '../shell/settings'
import { useSystem } from '../shell/system'

const system = useSystem()
const t = useMessages()

const shortcuts = computed(() => {
  const { app, menu, play } = t.value
  const names: Record<string, string> = {
    CmdOrCtrl: system.isMac ? '⌘' : app.keys.control,
    Shift: app.keys.shift,
    Enter: app.keys.enter,
  }
  const commands = (Object.keys(SHORTCUTS) as Command[]).flatMap((command) => {
    const keys = SHORTCUTS[command]?.split('+').map((key) => names[key] ?? key)
    return keys ? { keys, action: menu.commands[command].replace('…', '') } : []
  })
  return [
    { keys: [app.keys.enter], action: play.next },
    ...commands,
    { keys: [app.keys.escape], action: app.escape },
  ]
})
</script>

<template>
  <ModalDialog :title="t.app.help" size="medium">
    <ul>
      <li v-for="rule in t.app.rules" :key="rule">{{ rule }}</li>
    </ul>
    <h3>{{ t.app.shortcuts }}</h3>
    <dl tabindex="0" :aria-label="t.app.shortcuts">
      <div v-for="{ keys, action } in shortcuts" :key="action">
        <dt>{{ action }}</dt>
        <dd>
          <kbd v-for="key in keys" :key>{{ key }}</kbd>
        </dd>
      </div>
    </dl>
  </ModalDialog>
</template>

<style scoped>
ul {
  padding-inline-start: 1.1em;
  list-style: disc;
}

dl {
  columns: 17rem;
  column-gap: 2rem;
  font-size: 0.9em;
}

dl div {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: space-between;
  padding-block: 0.18em;
  break-inside: avoid;
}

dd {
  display: flex;
  gap: 0.2em;
}

kbd {
  min-width: 1.7em;
  padding-inline: 0.4em;
  border: 0.07rem solid var(--line);
  border-radius: 0.35em;
  font: inherit;
  text-align: center;
  background: var(--card);
}
</style>
