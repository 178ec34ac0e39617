import { app, Menu, nativeTheme } from 'electron'
import type { Command, HistoryStep } from '../../shared/ipc/commands'
import { interfaceLanguage, loadMessages, type Messages } from '../../shared/locales/messages'
import type { Settings } from '../../shared/players/settings'
import type { Page } from './window/page'
import { editItems, menuTemplate } from './menu-template'
import { SYSTEM } from './system'

/** The system's languages, best liked first. Chromium's `--lang` goes before them. */
export const systemLanguages = (): string[] =>
  [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages(), app.getLocale()].filter(
    Boolean,
  )

/** The words of menus and native dialogs. */
export const wordsFor = ({ language }: Settings): Promise<Messages> =>
  loadMessages(interfaceLanguage(language, systemLanguages()))

/** Makes the page and the native parts light or dark. */
export function applyTheme({ theme }: Settings): void {
  nativeTheme.themeSource = theme
}

const stepIn = (page: Page) => (step: HistoryStep) => page.send({ kind: 'history', step })

/** Scales the page. */
export function applyZoom(page: Page, { zoom }: Settings): void {
  page.window?.webContents.setZoomFactor(zoom)
}

/** Builds the menu in the interface's language. */
export async function applyMenu(page: Page, settings: Settings): Promise<void> {
  const run = (command: Command): void => {
    page.show()
    page.send({ kind: 'command', command })
  }
  const { menu } = await wordsFor(settings)
  const template = menuTemplate(menu, SYSTEM, run, stepIn(page))
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** Applies those of the native side's settings that have changed. */
export function applyChanges(page: Page, settings: Settings, before: Settings): void {
  if (settings.theme !== before.theme) applyTheme(settings)
  if (settings.zoom !== before.zoom) applyZoom(page, settings)
  if (settings.language !== before.language) void applyMenu(page, settings)
}

/** Gives text fields their right-click menu, for those who paste with the mouse. */
export function setUpContextMenu(page: Page, settings: () => Settings): void {
  page.forEachWindow((window) => {
    window.webContents.on('context-menu', (_click, { isEditable }) => {
      if (!isEditable) return
      void wordsFor(settings()).then(({ menu }) =>
        Menu.buildFromTemplate(editItems(menu, SYSTEM, stepIn(page))).popup({ window }),
      )
    })
  })
}
