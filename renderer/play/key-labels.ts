import { capitalOf, drawnKey } from '../../shared/letters/alphabet'
import { useSettings } from '../ui/shell/settings'

/** Gives a function that writes a key in the player's letter case. */
export function useKeyLabel(): (key: string, language: string) => string {
  const settings = useSettings()
  return (key, language) => drawnKey(settings.chosen.letterCase === 'lower' ? key : capitalOf(key, language))
}
