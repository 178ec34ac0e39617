import { ipcMain } from 'electron'
import * as v from 'valibot'
import { ARGUMENTS, type ArgumentsOf, type ReplyOf, type RequestName } from '../../../shared/ipc/contract'
import type { Page } from '../window/page'

export type Handlers = {
  [Name in RequestName]: (...args: ArgumentsOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>
}

type Handler = (...args: unknown[]) => unknown

/**
 * Answers the page's requests, after checking who sent each and that its arguments fit the contract. It starts with a
 * few handlers, and loads them all when another is wanted.
 */
export function serve(page: Page, first: Partial<Handlers>, loadAll: () => Promise<Handlers>): void {
  let handlers = first
  for (const name of Object.keys(ARGUMENTS) as RequestName[])
    ipcMain.handle(name, async (event, ...args: unknown[]) => {
      if (!page.isSender(event)) throw new Error(`Refused ${name}: unknown sender`)
      const checked = v.safeParse(ARGUMENTS[name], args)
      if (!checked.success) throw new Error(`Refused ${name}: invalid arguments`)
      const handler = handlers[name] ?? (handlers = await loadAll())[name]
      return (handler as Handler)(...checked.output)
    })
}
