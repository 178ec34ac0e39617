import { app } from 'electron'
import Module from 'node:module'
import { join } from 'node:path'

/** Electron's Node has these. The project's types are those of Node 20, for the terminal game. */
interface CompileCache {
  enableCompileCache(folder: string): unknown
  flushCompileCache(): void
}

/** By then the first round is on screen and its list has been read. */
const SETTLED_MS = 1500

/** Keeps the compiled form of all that is loaded from now on beside Chromium's caches. Node ignores a failure. */
export function cacheCompiledCode(): void {
  const cache = Module as typeof Module & CompileCache
  cache.enableCompileCache(join(app.getPath('sessionData'), 'Main Code Cache'))
  setTimeout(() => cache.flushCompileCache(), SETTLED_MS).unref()
}
