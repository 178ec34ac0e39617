import { FIRST_START, listOf } from '../../../shared/players/presets'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useSettings } from '../../ui/shell/settings'

/** Readies a new data folder before its first deal. Someone who came with a file is not asked who they are. */
export function prepareFirstLaunch(hasFile: boolean): void {
  const session = useSession()
  const settings = useSettings()
  settings.change(FIRST_START.settings)
  session.value = { ...session.value, listIds: [listOf(FIRST_START, settings.ownLanguage)] }
  if (!hasFile) useDialogs().open({ name: 'welcome' })
}
