import { protocol, type ProtocolResponse } from 'electron'
import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'

const SCHEME = 'app'
export const APP_ORIGIN = `${SCHEME}://hangman`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** The page and its built assets. No other shape of path is served, so none can leave the folder. */
const SERVED = /^\/(index\.html|assets\/\w[\w.-]*)$/

/** Declares the app's own protocol. It has to be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function respond(folder: string, url: string): ProtocolResponse {
  const path = url.startsWith(`${APP_ORIGIN}/`) ? new URL(url).pathname : ''
  const type = SERVED.test(path) ? TYPES[extname(path)] : undefined
  if (!type || !existsSync(join(folder, path))) return { statusCode: 404, data: Buffer.alloc(0) }
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return { data: readFileSync(join(folder, path)), headers }
}

/** Serves the built page from a folder, under a strict content policy. */
export function servePage(folder: string): void {
  // Its successor, `protocol.handle`, has to compile Node's `fetch` first, which costs every launch 60 ms.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(respond(folder, url)))
}
