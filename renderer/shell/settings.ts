import { defineStore } from 'pinia'
import { computed, shallowRef, type ComputedRef } from 'vue'
import { homeLanguage } from '../../shared/library/bundled-languages'
import { interfaceLanguage, messagesFor, type Messages } from '../../shared/messages/messages'
import { DEFAULT_SETTINGS, ZOOMS, type Settings } from '../../shared/state/settings'
import { bridge } from '../bridge'
import { useSystem } from './system'

/** The player's settings, and the messages in their language. */
export const useSettings = defineStore('settings', () => {
  const system = useSystem()
  const chosen = shallowRef<Settings>(DEFAULT_SETTINGS)
  const language = computed(() => interfaceLanguage(chosen.value.language, system.languages))
  /** It may be one that has lists and no messages. */
  const ownLanguage = computed(() => homeLanguage(chosen.value.language, system.languages))
  const messages = computed(() => messagesFor(language.value))

  function change(changes: Partial<Settings>): void {
    chosen.value = { ...chosen.value, ...changes }
    void bridge.saveSettings(chosen.value)
  }

  function stepZoom(steps: number): void {
    const zoom = ZOOMS[ZOOMS.indexOf(chosen.value.zoom) + steps]
    if (zoom) change({ zoom })
  }

  return { chosen, language, ownLanguage, messages, change, stepZoom }
})

/** The messages, which follow the interface language. */
export function useMessages(): ComputedRef<Messages> {
  const settings = useSettings()
  return computed(() => settings.messages)
}
