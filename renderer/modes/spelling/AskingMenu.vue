<!-- How words are asked and marked, and which way round. It is absent if the open lists and the lock leave no choice. -->
<script setup lang="ts">
import { BookOpenText, Ear, Eye, Image, SlidersHorizontal } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { AskedBy } from '../../../shared/game/schemas'
import { DIRECTIONS, type Direction } from '../../../shared/lists/direction'
import { cuesIn } from '../../../shared/modes/spelling/asking'
import { useDirections } from '../../game/directions'
import { useSession } from '../../game/store'
import { useVoice } from '../../game/voice/store'
import ChoiceField from '../../ui/ChoiceField.vue'
import { languageName, type Option } from '../../ui/options'
import { useLock } from '../../ui/shell/lock'
import { useMessages, useSettings } from '../../ui/shell/settings'
import ToolButton from '../../ui/ToolButton.vue'
import MarkingChoices from './MarkingChoices.vue'
import { startTask } from './commands'
import { layoutDirection } from '../../../shared/locales/writing'

const ICONS = { sound: Ear, meaning: BookOpenText, picture: Image, shown: Eye }

const props = defineProps<{ askedBy: AskedBy | undefined; place: 'spelling' | 'test' | 'practice' }>()
const isTest = computed(() => props.place === 'test')
const isPractice = computed(() => props.place === 'practice')
const session = useSession()
const settings = useSettings()
const directions = useDirections()
const voice = useVoice()
const lock = useLock()
const t = useMessages()
const cues = computed(() => cuesIn(session.lists))
const reversible = computed(() => session.lists.filter(directions.canReverse))
const clueLanguage = ref<string>()

const ways = computed((): AskedBy[] => [
  ...new Set<AskedBy>([
    ...(session.lists.some(({ language }) => voice.maySpeak(language)) ? (['sound'] as const) : []),
    ...cues.value,
    ...(props.place === 'spelling' ? (['shown'] as const) : []),
  ]),
])
/** What was chosen, though the word in hand may have had to be asked otherwise. */
const way = computed((): AskedBy => {
  const { looksFirst, askBy, sound } = settings.chosen
  const chosen = looksFirst && props.place === 'spelling' ? 'shown' : askBy
  const holds = chosen && ways.value.includes(chosen) && (chosen !== 'sound' || sound || isTest.value)
  return holds ? chosen : (props.askedBy ?? cues.value[0] ?? 'sound')
})

/** Two languages name the ways round better than "clue" and "word" do. */
const waysRound = computed((): Option<Direction>[] => {
  const [words, clues] = [reversible.value[0]?.language, clueLanguage.value].map(
    (tag) => tag && tag !== 'und' && languageName(tag.split('-', 1).join(), settings.language),
  )
  const to = layoutDirection(settings.language) === 'rtl' ? '←' : '→'
  const named = words &&
    clues &&
    words !== clues && { usual: `${clues} ${to} ${words}`, reversed: `${words} ${to} ${clues}` }
  const names = { ...t.value.direction.names, ...named }
  return DIRECTIONS.map((direction) => [direction, names[direction]])
})

/** A test that has had no answer begins again as it is now asked. */
const follow = async (): Promise<void> => void (isTest.value && (await startTask('test')))

function chooseWay(chosen: AskedBy): void {
  const sound = settings.chosen.sound || chosen === 'sound'
  settings.change(chosen === 'shown' ? { looksFirst: true } : { looksFirst: false, askBy: chosen, sound })
  void follow()
}

async function chooseDirection(direction: Direction): Promise<void> {
  for (const list of reversible.value) await directions.choose(list, direction)
  await follow()
}

watch(
  () => reversible.value[0],
  async (list) => (clueLanguage.value = list && (await directions.clueLanguage(list))),
  { immediate: true },
)
</script>

<template>
  <template v-if="isPractice || !lock.isLocked || ways.length > 1 || reversible.length > 0">
    <ToolButton
      :icon="isPractice ? SlidersHorizontal : ICONS[way]"
      :label="isPractice ? t.practice.options : t.asking.ways[way]"
      :title="t.asking.title"
      popovertarget="asking"
    />
    <div id="asking" popover role="group" :aria-label="t.asking.title" @mousedown.stop>
      <slot />
      <ChoiceField
        v-if="ways.length > 1"
        :label="isPractice ? t.practice.typedAs : t.asking.askBy"
        :value="way"
        :options="ways.map((each) => [each, t.asking.ways[each]] as const)"
        @choose="chooseWay"
      />
      <ChoiceField
        v-if="reversible[0] && !lock.isLocked"
        :label="t.direction.open"
        :value="directions.of(reversible[0])"
        :options="waysRound"
        @choose="chooseDirection"
      />
      <MarkingChoices v-if="!lock.isLocked" />
    </div>
  </template>
</template>

<style scoped>
#asking:popover-open {
  display: grid;
  gap: 0.5rem;
  position-area: top;
  margin-inline: 0.5rem;
  padding: 0.6rem 0.8rem 0.8rem;
  font-size: 0.95rem;
}
</style>
