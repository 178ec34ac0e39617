import { useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'

/** The system whose voices speak. */
export const systemName = (): 'mac' | 'windows' | 'linux' =>
  useSystem().isMac ? 'mac' : navigator.userAgent.includes('Windows') ? 'windows' : 'linux'

/** Says that a language has no voice, and how to add one on this system. */
export function adviceFor(language: string): string {
  const settings = useSettings()
  const { speech } = settings.messages
  if (language === 'und') return speech.noLanguage
  const name = new Intl.DisplayNames([settings.language], { type: 'language' }).of(language)
  return `${speech.noVoice({ language: name ?? language })} ${speech.addVoice[systemName()]}`
}
