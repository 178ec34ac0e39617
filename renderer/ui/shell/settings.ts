import { defineStore } from 'pinia'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { homeLanguage } from '../../../shared/lists/bundled-languages'
import { interfaceLanguage, loadMessages, type Messages } from '../../../shared/locales/messages'
import {
  DEFAULT_SETTINGS,
  ZOOMS,
  type InterfaceLanguage,
  type Settings,
} from '../../../shared/players/settings'
import { bridge } from '../../bridge'
import { useSystem } from './system'

/** The player's settings, and the messages in their language. */
export const useSettings = defineStore('settings', () => {
  const system = useSystem()
  const chosen = shallowRef<Settings>(DEFAULT_SETTINGS)
  const wanted = computed(() => interfaceLanguage(chosen.value.language, system.languages))
  const loaded = shallowRef<{ language: InterfaceLanguage; messages: Messages }>()
  const language = computed(() => loaded.value?.language ?? wanted.value)
  /** It may be one that has lists and no messages. */
  const ownLanguage = computed(() => homeLanguage(chosen.value.language, system.languages))
  const messages = computed(() => {
    if (!loaded.value) throw new Error('No message can be used before loadLanguage() has settled.')
    return loaded.value.messages
  })

  /** Settles once the messages are in the language that is wanted. */
  async function loadLanguage(): Promise<void> {
    const language = wanted.value
    const messages = await loadMessages(language)
    if (language !== wanted.value) return loadLanguage()
    if (language !== loaded.value?.language) loaded.value = { language, messages }
  }
  watch(wanted, loadLanguage)

  function change(changes: Partial<Settings>): void {
    chosen.value = { ...chosen.value, ...changes }
    void bridge.saveSettings(chosen.value)
  }

  function stepZoom(steps: number): void {
    const zoom = ZOOMS[ZOOMS.indexOf(chosen.value.zoom) + steps]
    if (zoom) change({ zoom })
  }

  return { chosen, language, ownLanguage, messages, loadLanguage, change, stepZoom }
})

/** The messages, which follow the interface language. */
export function useMessages(): ComputedRef<Messages> {
  const settings = useSettings()
  return computed(() => settings.messages)
}
