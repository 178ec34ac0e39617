import type { MenuItemConstructorOptions as Item } from 'electron'
import { describe, expect, it } from 'vitest'
import { menuTemplate } from '../../../../electron/app/menu-template'
import { systemOf } from '../../../../electron/app/system'
import { REPEATS, SHORTCUTS } from '../../../../shared/ipc/commands'
import { ENGLISH } from '../../../../shared/locales/english'

const { menu } = ENGLISH

const itemsOf = ({ submenu }: Item): Item[] => submenu as Item[]

describe.each([
  { platform: 'darwin', homes: ['Hangman', 'Hangman', 'Hangman'] },
  { platform: 'win32', homes: [menu.help, menu.file, menu.file] },
  { platform: 'linux', homes: [menu.help, menu.file, menu.file] },
] as const)('on $platform', ({ platform, homes }) => {
  const ran: string[] = []
  const steps: string[] = []
  const bar = menuTemplate(
    menu,
    systemOf(platform),
    (command) => ran.push(command),
    (step) => steps.push(step),
  )
  const items = bar.flatMap(itemsOf).filter(({ type }) => type !== 'separator')

  it('runs every command but the screen reader’s keys from one item', () => {
    for (const { click } of items) (click as (() => void) | undefined)?.()
    expect([...ran, ...REPEATS].sort()).toEqual(Object.keys(SHORTCUTS).sort())
    expect(steps).toEqual(['undo', 'redo'])
  })

  it('labels every item, and uses no shortcut twice', () => {
    const shortcuts = items.flatMap(({ accelerator }) => accelerator ?? [])
    expect(items.filter(({ label }) => !label)).toEqual([])
    expect(shortcuts).toEqual([...new Set(shortcuts)])
  })

  it('has About, Settings and Quit where the platform does', () => {
    const homeOf = (name: string) =>
      bar.find((top) => itemsOf(top).some(({ id, role }) => (id ?? role) === name))?.label
    expect(['about', 'settings', 'quit'].map(homeOf)).toEqual(homes)
  })
})
