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

/**
 * Electron asks for colour unless told otherwise, and with no `duplexMode` leaves the sides to the printer. Giving it no
 * options at all is no way out: if a printer's defaults cannot be read, it then opens no dialog and never answers.
 */
async function print(contents: WebContents, setup: PageSetup): Promise<Printed> {
  const printers = await contents.getPrintersAsync().catch(() => [])
  if (printers.length === 0) return fail('no-printer')
  const failure = await new Promise<string | undefined>((resolve) =>
    contents.print({ ...optionsFor(setup), color: !setup.isBlack }, (isDone, reason) =>
      resolve(isDone ? undefined : reason),
    ),
  ).catch(String)
  if (failure === undefined) return ok('printed')
  return CANCELLED.test(failure) ? ok('cancelled') : fail('failed')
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
