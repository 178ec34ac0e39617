import { useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'

/** Says that a language has no voice, and how to add one on this system. */
export function adviceFor(language: string): string {
  const settings = useSettings()
  const { speech } = settings.messages
  if (language === 'und') return speech.noLanguage
  const system = useSystem().isMac ? 'mac' : navigator.userAgent.includes('Windows') ? 'windows' : 'linux'
  const name = new Intl.DisplayNames([settings.language], { type: 'language' }).of(language)
  return `${speech.noVoice({ language: name ?? language })} ${speech.addVoice[system]}`
}
