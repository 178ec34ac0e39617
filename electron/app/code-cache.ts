import { app } from 'electron'
import { rm } from 'node:fs/promises'
import Module from 'node:module'
import { join } from 'node:path'

/** Electron's Node has these. The project's types are those of Node 20, for the terminal game. */
interface CompileCache {
  enableCompileCache(folder: string): unknown
  flushCompileCache(): void
}

/** By then the first round is on screen and its list has been read. */
const SETTLED_MS = 1500

/** Node finds compiled code by its path, and these two builds run from a new temporary folder at each launch. */
const hasNewPathEachTime = (env: NodeJS.ProcessEnv): boolean =>
  Boolean(env['APPIMAGE'] ?? env['PORTABLE_EXECUTABLE_DIR'])

/** Keeps the compiled form of all that is loaded from now on beside Chromium's caches. Node ignores a failure. */
export function cacheCompiledCode(): void {
  const cache = Module as typeof Module & CompileCache
  const folder = join(app.getPath('sessionData'), 'Main Code Cache')
  const later = (task: () => unknown): void => void setTimeout(task, SETTLED_MS).unref()
  if (hasNewPathEachTime(process.env))
    return later(() => rm(folder, { recursive: true, force: true }).catch(console.error))
  cache.enableCompileCache(folder)
  later(() => cache.flushCompileCache())
}
