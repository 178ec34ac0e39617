<script setup lang="ts">
import { computed } from 'vue'
import { REPEATS, SHORTCUTS, type Command } from '../../shared/ipc/commands'
import ModalDialog from '../ui/ModalDialog.vue'
import { useMessages } from '../ui/shell/settings'
import { useShortcutKeys } from '../ui/shell/shortcuts'

const t = useMessages()
const keysOf = useShortcutKeys()

const rowsOf = (commands: readonly Command[]) =>
  commands
    .map((command) => ({ keys: keysOf(command), action: t.value.menu.commands[command].replace('…', '') }))
    .filter(({ keys }) => keys.length > 0)

const groups = computed(() => {
  const { app, play, screenReader } = t.value
  const forAll = (Object.keys(SHORTCUTS) as Command[]).filter(
    (command) => !REPEATS.some((repeat) => repeat === command),
  )
  const rows = [
    { keys: [app.keys.enter], action: play.next },
    ...rowsOf(forAll),
    { keys: [app.keys.escape], action: app.escape },
  ]
  return [
    { heading: app.shortcuts, rows },
    { heading: screenReader.heading, rows: rowsOf(REPEATS) },
  ]
})
</script>

<template>
  <ModalDialog :title="t.app.help" size="medium">
    <ul>
      <li v-for="rule in t.app.rules" :key="rule">{{ rule }}</li>
    </ul>
    <template v-for="{ heading, rows } in groups" :key="heading">
      <h3>{{ heading }}</h3>
      <dl tabindex="0" :aria-label="heading">
        <div v-for="{ keys, action } in rows" :key="action">
          <dt>{{ action }}</dt>
          <dd dir="ltr">
            <kbd v-for="key in keys" :key>{{ key }}</kbd>
          </dd>
        </div>
      </dl>
    </template>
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
