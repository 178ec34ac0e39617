<script setup lang="ts">
import { computed, onMounted, reactive, useId, useTemplateRef } from 'vue'
import { isFull, problemOf } from '../../shared/players/changes'
import { COLOURS, PICTURES, type Player } from '../../shared/players/roster'
import { cleanText } from '../../shared/import/entry'
import { useTeaching } from '../game/teaching'
import ModalDialog from '../ui/ModalDialog.vue'
import PlayerBadge from '../ui/PlayerBadge.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { usePlayerChanges } from './changes'
import ClassField from './ClassField.vue'
import { explain } from './problems'

const props = defineProps<{ player: Player }>()
const players = usePlayers()
const changes = usePlayerChanges()
const dialogs = useDialogs()
const t = useMessages()
const id = useId()
const draft = reactive({ ...props.player })
const field = useTemplateRef('field')
onMounted(() => field.value?.select())

const edited = computed(() => ({
  ...draft,
  name: cleanText(draft.name),
  className: cleanText(draft.className),
}))

/** The player with no name may stay so. */
const problem = computed(() => {
  const isNameless = !props.player.name
  const others = players.roster.players.filter((other) => other.id !== draft.id)
  const found =
    problemOf(edited.value, others) ?? (isNameless && isFull(players.roster) ? 'too-many' : undefined)
  return found && !(isNameless && found === 'empty') ? explain(found, [edited.value.name], t.value) : ''
})

function save(): void {
  changes.update(edited.value)
  dialogs.close()
}

function remove(): void {
  dialogs.close()
  void changes.remove([props.player])
}
</script>

<template>
  <ModalDialog :title="players.nameOf(player)" @submit="save">
    <div class="fields">
      <label class="field">
        <span>{{ t.players.name }}</span>
        <input
          ref="field"
          v-model="draft.name"
          dir="auto"
          spellcheck="false"
          :aria-invalid="Boolean(problem)"
          autofocus
        />
      </label>
      <ClassField v-if="useTeaching().isTeaching" v-model="draft.className" />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="field" role="radiogroup" :aria-label="t.players.picture">
      <span>{{ t.players.picture }}</span>
      <div class="row">
        <label v-for="picture in PICTURES" :key="picture" class="look">
          <input
            v-model="draft.picture"
            type="radio"
            :name="`${id}-picture`"
            :value="picture"
            :aria-label="t.players.pictures[picture]"
          />
          <PlayerBadge :player="{ colour: draft.colour, picture }" />
        </label>
      </div>
    </div>
    <div class="field" role="radiogroup" :aria-label="t.players.colour">
      <span>{{ t.players.colour }}</span>
      <div class="row">
        <label v-for="colour in COLOURS" :key="colour" class="look">
          <input
            v-model="draft.colour"
            type="radio"
            :name="`${id}-colour`"
            :value="colour"
            :aria-label="t.players.colours[colour]"
          />
          <PlayerBadge :player="{ colour, picture: draft.picture }" />
        </label>
      </div>
    </div>
    <template #buttons>
      <button type="button" class="remove" @click="remove">{{ t.players.remove }}</button>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary" :disabled="Boolean(problem)">{{ t.players.save }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.problem {
  overflow-wrap: anywhere;
}

.row {
  display: grid;
  grid-template-columns: repeat(8, 1fr);
  gap: 0.2rem;
}

.look {
  position: relative;
  display: flex;
  justify-self: start;
  padding: 0.2em;
  font-size: 1.4em;
}

.look input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 50%;
  appearance: none;
  cursor: pointer;
}

.look input:checked {
  border: 0.13em solid var(--ink);
}

.remove {
  margin-inline-end: auto;
}
</style>
