import { app } from 'electron'
import * as v from 'valibot'

const GATHERING_MS = 50
const HandoverSchema = v.object({ files: v.array(v.string()) })

/** Calls `open` with the files of each later launch, and of macOS's "Open With". */
export function onFilesOpened(open: (files: string[]) => void): void {
  app.on('second-instance', (_event, _argv, _folder, handover) => {
    open(v.is(HandoverSchema, handover) ? handover.files : [])
  })
  // Finder sends the files of one selection one by one, and they are meant as a mix.
  const gathered: string[] = []
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (gathered.push(path) === 1) setTimeout(() => open(gathered.splice(0)), GATHERING_MS)
  })
}
