<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { NAME_PROBLEMS, type Added } from '../../shared/players/changes'
import { parseClassList } from '../../shared/players/class-list'
import { cleanText } from '../../shared/import/entry'
import { useLog } from '../game/log'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { usePlayerChanges } from './changes'
import ClassField from './ClassField.vue'
import { explain, someOf } from './problems'

const players = usePlayers()
const changes = usePlayerChanges()
const log = useLog()
const t = useMessages()
const box = useTemplateRef('box')
const text = ref('')
const className = ref('')
const outcome = shallowRef<Omit<Added, 'roster'>>()
const pupils = computed(() => parseClassList(text.value))
const names = computed(() => pupils.value.flatMap(({ name }) => name || []))

/** Until someone is named, the first name can go to whoever has been playing. */
const nameless = computed(() => (players.active.some(({ name }) => name) ? undefined : players.current))
const chosenToInherit = ref<boolean>()
/** Finished rounds may be someone else's, so they are not given away unasked. */
const inherits = computed({
  get: () =>
    chosenToInherit.value ?? (names.value.length === 1 && log.score?.wins === 0 && log.score.losses === 0),
  set: (isChosen) => (chosenToInherit.value = isChosen),
})

const problems = computed(() =>
  NAME_PROBLEMS.flatMap((problem) => {
    const refused = outcome.value?.refused.filter((pupil) => pupil.problem === problem) ?? []
    return refused.length > 0
      ? explain(
          problem,
          refused.map(({ name }) => name),
          t.value,
        )
      : []
  }),
)

/** Names that could not be added stay in the box, to be put right. */
function add(): void {
  const typed = pupils.value.length > 0 ? pupils.value : [{ name: '', className: '' }]
  const classed = typed.map((pupil) => ({
    ...pupil,
    className: cleanText(className.value) || pupil.className,
  }))
  const result = changes.add(classed, inherits.value ? nameless.value : undefined)
  outcome.value = result
  if (result.added.length > 0) text.value = result.refused.flatMap(({ name }) => name || []).join('\n')
  box.value?.focus()
}

defineExpose({ add })
</script>

<template>
  <div class="stack">
    <label class="field names">
      <span>{{ t.players.names }}</span>
      <textarea
        ref="box"
        v-model="text"
        dir="auto"
        spellcheck="false"
        :autofocus="players.active.length === 1"
        :placeholder="t.players.namesHint"
        :aria-invalid="problems.length > 0"
        @input="outcome = undefined"
      />
    </label>
    <div class="status">
      <p v-if="!outcome && names.length > 0" class="soft">
        {{ t.players.found({ count: names.length, names: someOf(names) }) }}
      </p>
      <div role="status">
        <p v-if="outcome?.added.length">{{ t.players.added({ count: outcome.added.length }) }}</p>
        <p v-for="problem in problems" :key="problem" class="problem">{{ problem }}</p>
      </div>
    </div>
    <label v-if="nameless" class="inherit">
      <input v-model="inherits" type="checkbox" />{{ t.players.inherit }}
    </label>
    <div class="last">
      <ClassField v-model="className" />
      <button class="primary">{{ t.players.add }}</button>
    </div>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.4rem;
}

.names,
textarea {
  flex: 1 0 auto;
}

textarea {
  min-height: 6em;
  resize: none;
}

.status {
  font-size: 0.9em;
  overflow-wrap: anywhere;
}

.inherit {
  display: flex;
  gap: 0.5em;
  align-items: center;
  min-height: 24px;
  font-size: 0.9em;
}

.inherit input {
  flex: none;
}

.last {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5rem;
  align-items: end;
}
</style>
