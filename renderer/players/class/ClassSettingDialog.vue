<!-- Gives some pupils one setting, and leaves their others alone. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Player } from '../../../shared/players/roster'
import { SET_SIZES, TIMER_SECONDS, type Settings } from '../../../shared/players/settings'
import { bridge } from '../../bridge'
import ModalDialog from '../../ui/ModalDialog.vue'
import { livesOptions, optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'

const props = defineProps<{ pupils: Player[] }>()
const players = usePlayers()
const settings = useSettings()
const dialogs = useDialogs()
const t = useMessages()

/** A setting with its values, each as the change that it makes. */
const offer = <Name extends keyof Settings>(
  name: Name,
  label: string,
  options: Option<Settings[Name]>[],
) => ({
  label,
  values: options.map(([value, text]) => ({ text, change: { [name]: value } as Partial<Settings> })),
  own: options.findIndex(([value]) => value === settings.chosen[name]),
})

const offers = computed(() => {
  const { settings: words, spelling, speech, coach } = t.value
  const { all, ...levels } = words.difficulties
  const seconds = TIMER_SECONDS.map((each) => [each, words.seconds({ seconds: each })] as const)
  const either = <Value,>(
    yes: Value,
    no: Value,
    [on, off] = [spelling.count, spelling.doNotCount],
  ): Option<Value>[] => [
    [yes, on],
    [no, off],
  ]
  return [
    offer('lives', words.lives, livesOptions(words.listsOwn)),
    offer('scene', words.scene, optionsOf(words.scenes)),
    offer('timer', words.timer, [[null, words.off], ...seconds]),
    offer('setSize', words.setSize, [
      ...SET_SIZES.map((size) => [size, String(size)] as const),
      [null, words.noEnd],
    ]),
    offer('difficulty', words.difficulty, [[null, all], ...optionsOf(levels)]),
    offer('clue', words.clue, optionsOf(words.clues)),
    offer('spellingAccents', spelling.accents, either('strict', 'relaxed')),
    offer('spellingCapitals', spelling.capitals, either(true, false)),
    offer('letterCase', words.letterCase, optionsOf(words.letterCases)),
    offer('keyOrder', words.keyOrder, optionsOf(words.keyOrders)),
    offer('speech', speech.setting, optionsOf(speech.speeds)),
    offer('coach', coach.setting, either(true, false, [words.on, words.off])),
  ]
})
const settingAt = ref(0)
const valueAt = ref<number>()
const setting = computed(() => offers.value[settingAt.value])
const value = computed(() => setting.value?.values[valueAt.value ?? setting.value.own])

const whom = computed(() => {
  const { className = '' } = props.pupils[0] ?? {}
  const members = players.active.filter((player) => player.className === className)
  const isClass =
    className && members.length === props.pupils.length && props.pupils.every((one) => members.includes(one))
  return isClass ? className : t.value.classes.pupils({ count: props.pupils.length })
})

async function apply(): Promise<void> {
  if (!setting.value || !value.value) return
  const ids = props.pupils.map(({ id }) => id)
  const news = t.value.classes.applied({
    setting: setting.value.label,
    value: value.value.text,
    count: ids.length,
  })
  if (ids.includes(players.current.id)) settings.change(value.value.change)
  const applied = bridge.applySettings(ids, value.value.change)
  dialogs.close()
  await applied
  useNotices().tell(news)
}
</script>

<template>
  <ModalDialog :title="t.classes.settingFor({ name: whom })" @submit="apply">
    <div class="fields">
      <SelectField
        :label="t.classes.setting"
        :value="settingAt"
        :options="offers.map(({ label }, at) => [at, label] as const)"
        @choose="((settingAt = $event), (valueAt = undefined))"
      />
      <SelectField
        v-if="setting"
        :key="settingAt"
        :label="t.classes.value"
        :value="valueAt ?? setting.own"
        :options="setting.values.map(({ text }, at) => [at, text] as const)"
        @choose="valueAt = $event"
      />
    </div>
    <p class="soft">{{ t.classes.onlyHere }}</p>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary">{{ t.classes.apply }}</button>
    </template>
  </ModalDialog>
</template>
