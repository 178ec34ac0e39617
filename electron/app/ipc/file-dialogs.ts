import { app, dialog, type OpenDialogOptions } from 'electron'
import { stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { ARCHIVE_ENDING } from '../../../shared/archive/summary'
import type { Exported } from '../../../shared/ipc/contract'
import { fileNameFor } from '../../../shared/lists/file-name'
import type { Messages } from '../../../shared/locales/messages'
import { fail, ok } from '../../../shared/result'
import { WORD_FILE_EXTENSIONS } from '../../../shared/import/word-list'
import type { Registry } from '../../lists/registry'
import { writeAtomically } from '../../storage/writer'
import type { Page } from '../window/page'

/** On Windows, asking for a Documents folder that has been redirected to a missing place throws. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return app.getPath('home')
  }
}

/** The native dialogs. Each starts where the last one ended, which Electron does not do by itself. */
export class FileDialogs {
  constructor(
    private readonly page: Page,
    private readonly registry: Registry,
    readonly words: () => Promise<Messages>,
  ) {}

  async chooseFiles(): Promise<string[]> {
    const { files } = await this.words()
    const filters = [
      { name: files.wordFiles, extensions: [...WORD_FILE_EXTENSIONS, ARCHIVE_ENDING] },
      { name: files.allFiles, extensions: ['*'] },
    ]
    return this.#choose({ title: files.chooseFiles, filters, properties: ['openFile', 'multiSelections'] })
  }

  async chooseFolders(): Promise<string[]> {
    const { files } = await this.words()
    return this.#choose({ title: files.chooseFolder, properties: ['openDirectory'] })
  }

  /** Asks where to save a file, starting in this folder if it is in reach. */
  async chooseTarget(title: string, extension: string, folder?: string | null): Promise<string | undefined> {
    const { files } = await this.words()
    const { canceled, filePath } = await dialog.showSaveDialog(this.page.show(), {
      title: files.saveAs,
      defaultPath: join(await this.#startFolder(folder), `${fileNameFor(title)}.${extension}`),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return undefined
    this.registry.update({ lastFolder: dirname(filePath) })
    return filePath
  }

  /** Asks where to save a file's contents, and saves them there. */
  async save(title: string, extension: string, contents: string | Uint8Array): Promise<Exported> {
    const filePath = await this.chooseTarget(title, extension)
    if (!filePath) return ok('cancelled')
    return writeAtomically(filePath, contents).then(
      () => ok('saved' as const),
      () => fail('cannot-write'),
    )
  }

  async #choose(options: OpenDialogOptions): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.page.show(), {
      ...options,
      defaultPath: await this.#startFolder(),
    })
    if (filePaths[0]) this.registry.update({ lastFolder: dirname(filePaths[0]) })
    return filePaths
  }

  /** A dialog looks at its first folder before it opens, so one on a silent share would freeze the window. */
  async #startFolder(wanted?: string | null): Promise<string> {
    const { drives, record } = this.registry
    for (const folder of [wanted ?? [], record.lastFolder ?? [], documentsFolder()].flat())
      if (await drives.promptly(folder, () => stat(folder)).catch(() => undefined)) return folder
    return app.getPath('home')
  }
}
