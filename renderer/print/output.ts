import { onScopeDispose, ref } from 'vue'
import { bridge } from '../bridge'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { usePrint } from './store'
import { useWordSource } from './word-source'

/** Resolves when every picture of the printout is there, or has proved to be broken. */
async function picturesReady(): Promise<void> {
  while (document.querySelector('.printout [data-loading]'))
    await new Promise((resolve) => setTimeout(resolve, 50))
}

/** Sends the sheet to a printer or a file, and says how that went. */
export function useOutput() {
  const store = usePrint()
  const source = useWordSource()
  const notices = useNotices()
  const t = useMessages()
  const isBusy = ref(false)

  const oneAtATime = (work: () => Promise<void>) => async (): Promise<void> => {
    if (isBusy.value || !store.sheet) return
    isBusy.value = true
    notices.clear()
    await Promise.all([document.fonts.ready, picturesReady()])
      .then(work)
      .finally(() => (isBusy.value = false))
  }

  const offerPdf = { label: t.value.print.savePdf, run: () => void oneAtATime(savePdf)() }
  // There is no sheet to save once the dialog has closed.
  onScopeDispose(() => notices.withdraw(offerPdf))

  async function print(): Promise<void> {
    const printed = await bridge.print(store.setup)
    if (!printed.ok) notices.warn(t.value.print.problems[printed.problem], offerPdf)
    else if (printed.value === 'printed') notices.tell(t.value.print.sent)
  }

  async function savePdf(): Promise<void> {
    const version =
      store.kind?.mostWords && store.version > 1 && t.value.print.version({ number: store.version })
    const parts = [store.sheet?.title ?? source.title, store.kind?.name(t.value), version]
    const saved = await bridge.savePdf(store.setup, parts.filter(Boolean).join(' – '))
    if (!saved.ok) notices.warn(t.value.print.cannotSave)
    else if (saved.value === 'saved') notices.tell(t.value.app.saved)
  }

  return { print: oneAtATime(print), savePdf: oneAtATime(savePdf) }
}
