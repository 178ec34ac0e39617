import { ipcMain } from 'electron'
import * as v from 'valibot'
import { ARGUMENTS, type ArgumentsOf, type ReplyOf, type RequestName } from '../../../shared/ipc/contract'
import type { Page } from '../window/page'

export type Handlers = {
  [Name in RequestName]: (...args: ArgumentsOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>
}

/** Answers the page's requests, after checking who sent each and that its arguments fit the contract. */
export function serve(page: Page, handlers: Handlers): void {
  for (const name of Object.keys(ARGUMENTS) as RequestName[]) {
    const handler = handlers[name] as (...args: unknown[]) => unknown
    ipcMain.handle(name, (event, ...args: unknown[]) => {
      if (!page.isSender(event)) throw new Error(`Refused ${name}: unknown sender`)
      const checked = v.safeParse(ARGUMENTS[name], args)
      if (!checked.success) throw new Error(`Refused ${name}: invalid arguments`)
      return handler(...checked.output)
    })
  }
}
