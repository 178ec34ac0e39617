import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const DATA_FLAG = '--user-data-dir'
const PORTABLE_DATA = 'Hangman data'

export interface Arguments {
  files: string[]
  dataFolder?: string
}

function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument)
  } catch {
    return resolve(argument)
  }
}

/** The portable Windows build is told where it was started from. Its data stays there, and so on no computer that it visits. */
export const portableDataFolder = ({
  PORTABLE_EXECUTABLE_DIR: folder,
}: NodeJS.ProcessEnv): string | undefined => (folder ? join(folder, PORTABLE_DATA) : undefined)

/** The files and data folder on a command line. Run from a checkout, the first name is the app itself. */
export function parseArguments(argv: readonly string[], namesTheApp: boolean): Arguments {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length
  const rest = argv.slice(1, end)
  const joined = rest.find((argument) => argument.startsWith(`${DATA_FLAG}=`))?.slice(DATA_FLAG.length + 1)
  const dataFolder = joined ?? rest.find((_, index) => rest[index - 1] === DATA_FLAG)
  const names = rest
    .filter((argument, index) => /^[^-]/.test(argument) && rest[index - 1] !== DATA_FLAG)
    .concat(argv.slice(end + 1).filter(Boolean))
  return {
    files: names.slice(namesTheApp ? 1 : 0).map(pathOf),
    ...(dataFolder ? { dataFolder: resolve(dataFolder) } : {}),
  }
}
