<script setup lang="ts">
import { CornerDownLeft, Minus, Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { canAskIn } from '../../../shared/modes/computer/languages'
import { BLANK, lengthsOf, readShape } from '../../../shared/modes/computer/shape'
import { dictionaryOf } from '../../../shared/lists/bundled'
import type { Computer, Taught } from '../../../shared/modes/computer/computer'
import { LANGUAGES } from '../../../shared/letters/languages'
import { languageOptions } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useGuesser } from '../../game/guesser/store'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { sendCommand } from './commands'
import { useFocusOn } from './focus'
import PlacesBoard from './PlacesBoard.vue'
import RobotSays from './RobotSays.vue'
import TaughtWords from './TaughtWords.vue'

const USUAL_LENGTH = '5'

const props = defineProps<{ mode: Computer }>()
const session = useSession()
const settings = useSettings()
const guesser = useGuesser()
const t = useMessages()
const field = useTemplateRef('field')
useFocusOn(() => field.value)

const text = ref(USUAL_LENGTH)
const isRefused = ref(false)
const chosen = ref<string>()
const shape = computed(() => readShape(text.value))
/** A phrase that is half typed is no fault yet. */
const problem = computed(() => {
  if (shape.value.ok) return ''
  const { problem } = shape.value
  const isPlain = problem === 'letters' || problem === 'too-long'
  return isRefused.value || isPlain ? t.value.computer.shapeProblem[problem] : ''
})

/** The languages with a dictionary come first. */
const languages = computed(() =>
  languageOptions(null, settings.language)
    .filter(([tag]) => tag in LANGUAGES && canAskIn(tag))
    .sort(([a], [b]) => Number(!dictionaryOf(a)) - Number(!dictionaryOf(b))),
)
const language = computed(() => {
  const wanted = [
    chosen.value,
    props.mode.language,
    session.lists[0]?.language.split('-')[0],
    settings.language,
  ]
  return wanted.find((tag) => languages.value.some(([other]) => other === tag)) ?? 'en'
})
const taught = computed(() => props.mode.taught.filter((word) => word.language === language.value))

/** Changes the shape by a button, if that leaves a shape. */
function reshape(change: (shape: string) => string): void {
  const changed = shape.value.ok ? lengthsOf(change(shape.value.value)) : USUAL_LENGTH
  if (readShape(changed).ok) text.value = changed
}
const shorten = (): void => reshape((blanks) => blanks.slice(0, -1).replace(/[^_]$/, ''))
const lengthen = (): void => reshape((blanks) => blanks + BLANK)
const addWord = (): void => reshape((blanks) => `${blanks} ${BLANK.repeat(3)}`)

function forget(word: Taught): void {
  field.value?.focus()
  void sendCommand({ kind: 'forget', ...word })
}

function start(): void {
  isRefused.value = !shape.value.ok
  if (shape.value.ok) void sendCommand({ kind: 'begin', shape: shape.value.value, language: language.value })
  else field.value?.focus()
}

watch(text, () => (isRefused.value = false))
// The guesser learns the language while the player thinks, so that its first question comes at once.
watch(language, (tag) => guesser.par('a', { language: tag, accents: 'relaxed' }).catch(() => undefined), {
  immediate: true,
})
</script>

<template>
  <form class="play shape-form" @submit.prevent="start">
    <RobotSays mood="happy">
      <p id="think">{{ t.computer.think }}</p>
      <h2 id="how-long">{{ t.computer.howLong }}</h2>
    </RobotSays>
    <PlacesBoard class="blanks" :shape="shape.ok ? shape.value : ''" :language />
    <div class="row lengths">
      <button
        type="button"
        data-repeats
        :aria-label="t.computer.fewer"
        :title="t.computer.fewer"
        @click="shorten"
      >
        <Minus aria-hidden="true" />
      </button>
      <input
        ref="field"
        v-model="text"
        aria-labelledby="think how-long"
        aria-describedby="shape-note"
        :aria-invalid="problem !== ''"
        autocomplete="off"
        virtualkeyboardpolicy="manual"
        @focus="field?.select()"
        @keydown.up.prevent="lengthen"
        @keydown.down.prevent="shorten"
      />
      <button
        type="button"
        data-repeats
        :aria-label="t.computer.more"
        :title="t.computer.more"
        @click="lengthen"
      >
        <Plus aria-hidden="true" />
      </button>
      <button type="button" @click="addWord">{{ t.computer.addWord }}</button>
    </div>
    <p v-if="problem" id="shape-note" class="note problem" role="alert">{{ problem }}</p>
    <p v-else id="shape-note" class="note soft">{{ t.computer.phrase }}</p>
    <div class="row ready">
      <SelectField
        :label="t.computer.language"
        :value="language"
        :options="languages"
        @choose="chosen = $event"
      />
      <button class="primary">{{ t.modes.start }}<CornerDownLeft aria-hidden="true" /></button>
    </div>
    <p class="note soft" role="status">{{ dictionaryOf(language) ? '' : t.computer.noDictionary }}</p>
    <TaughtWords v-if="taught.length > 0" :words="taught" @forget="forget" />
  </form>
</template>

<style scoped>
.shape-form {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  align-items: center;
  justify-content: center;
  width: min(100%, 46rem);
  margin-inline: auto;
  padding: 0 1rem 0.6rem;
}

.blanks {
  flex: 0 1 7rem;
  align-self: stretch;
  min-height: 3rem;
}

.row {
  justify-content: center;
}

.lengths button,
.ready button,
.lengths input[aria-invalid] {
  height: 2.6rem;
}

input {
  width: 6em;
  font-size: 1.3em;
  font-weight: 700;
  text-align: center;
}

.note {
  min-height: 1.3em;
  font-size: 0.9em;
  text-align: center;
}

.problem {
  font-weight: 700;
}

.ready {
  gap: 1rem;
  margin-top: 0.6rem;
}

.ready .field {
  flex-direction: row;
  gap: 0.5rem;
  align-items: center;
}

.ready :deep(select) {
  height: 2.6rem;
}

.primary {
  min-width: 7em;
  font-size: 1.1em;
}
</style>
