import { version } from '../../package.json'
import { listWordFiles } from '../lists/disk/list-word-files'
import { HELP, parseCommand, type Command } from './arguments'
import { checkFile, describeList, listAsJson } from './check'
import { bundledFiles, chooseFile, DEFAULT_FILE, isFolder } from './find-file'
import { playHangman } from './play'
import type { Terminal } from './terminal'
import { UsageError } from './usage-error'

async function wordFilesIn(folder: string): Promise<string[]> {
  const paths = await listWordFiles(folder).catch(() => {
    throw new UsageError(`The folder "${folder}" could not be read.`)
  })
  if (paths.length === 0) throw new UsageError(`No word files were found in the folder "${folder}".`)
  return paths
}

async function fileToPlay(
  { file = DEFAULT_FILE, pick }: { file?: string; pick: boolean },
  terminal: Terminal,
): Promise<string | undefined> {
  if (pick) return chooseFile(await bundledFiles(), terminal)
  return (await isFolder(file)) ? chooseFile(await wordFilesIn(file), terminal) : file
}

async function carryOut(command: Command, terminal: Terminal): Promise<void> {
  if (command.kind === 'help') return terminal.print(HELP)
  if (command.kind === 'version') return terminal.print([version])
  if (command.kind === 'check') {
    const list = await checkFile(command.file, command.choices)
    if (!command.json) return terminal.print(describeList(list))
    for (const line of listAsJson(list)) terminal.print([line])
    return
  }
  const file = await fileToPlay(command, terminal)
  if (file !== undefined) await playHangman(file, command.lives, { ...command.options, terminal })
}

/** The program's entry point: runs a command line and gives its exit status. */
export async function main(args: string[], terminal: Terminal, errors: Terminal): Promise<number> {
  try {
    await carryOut(parseCommand(args), terminal)
    return 0
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    errors.print([`hangman: ${error.message}`])
    return 2
  } finally {
    terminal.close()
  }
}
