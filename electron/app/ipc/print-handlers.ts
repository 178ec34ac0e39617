import type { WebContents } from 'electron'
import type { PageSetup, Printed } from '../../../shared/print/paper'
import { fail, ok } from '../../../shared/result'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

/** Electron gives the reason only as text, which it has spelled `cancelled` and `Print job canceled`. */
const CANCELLED = /cancel/i

const optionsFor = ({ paper, isLandscape }: PageSetup) => ({
  pageSize: paper,
  landscape: isLandscape,
  printBackground: true,
})

/** The system's dialog may know of printers that Electron does not list, so it is tried first. */
async function print(contents: WebContents, setup: PageSetup): Promise<Printed> {
  const failure = await new Promise<string | undefined>((resolve) =>
    contents.print(optionsFor(setup), (isDone, reason) => resolve(isDone ? undefined : reason)),
  ).catch(String)
  if (failure === undefined) return ok('printed')
  if (CANCELLED.test(failure)) return ok('cancelled')
  const printers = await contents.getPrintersAsync().catch(() => [])
  return fail(printers.length === 0 ? 'no-printer' : 'failed')
}

/** Requests of the Print dialog. */
export function printHandlers({ page, dialogs }: LibraryParts) {
  return {
    print: (setup) => print(page.show().webContents, setup),
    savePdf: (setup, title) =>
      page
        .show()
        .webContents.printToPDF(optionsFor(setup))
        .then(
          (pdf) => dialogs.save(title, 'pdf', pdf),
          () => fail('cannot-write'),
        ),
  } satisfies Partial<Handlers>
}
