import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Game } from '../game'

/** The tags of the Internet Printing Protocol (RFC 8010). */
const TAGS = { operation: 1, end: 3, printer: 4, name: 0x42, charset: 0x47, language: 0x48 }

const sized = (text: string) => [0, text.length, ...Buffer.from(text)]
const attribute = (tag: number, name: string, value: string) => [tag, ...sized(name), ...sized(value)]

/** A successful answer, under the request's own version and number. */
function answerTo(request: Buffer, printers: string[]) {
  return Buffer.from([
    ...[...request.subarray(0, 2), 0, 0, ...request.subarray(4, 8), TAGS.operation],
    ...attribute(TAGS.charset, 'attributes-charset', 'utf-8'),
    ...attribute(TAGS.language, 'attributes-natural-language', 'en'),
    ...printers.flatMap((name) => [TAGS.printer, ...attribute(TAGS.name, 'printer-name', name)]),
    TAGS.end,
  ])
}

/**
 * A print server of the test's own, which names the printers that are added to it.
 * With `env` the app asks no other, and GTK's dialog offers only a file, in the test's folder.
 */
export async function startPrintServer(game: Game) {
  const printers: string[] = []
  const socket = join(game.folder, 'cups.sock')
  const server = createServer(async (request, response) => {
    const body = await buffer(request)
    if (request.method !== 'POST') return void response.writeHead(404).end()
    response.setHeader('Content-Type', 'application/ipp').end(answerTo(body, printers))
  })
  await once(server.listen(socket).unref(), 'listening')
  game.file('config/gtk-3.0/settings.ini', '[Settings]\ngtk-print-backends=file\n')
  game.file('config/user-dirs.dirs', `XDG_DOCUMENTS_DIR="${game.folder}"\n`)
  return { printers, env: { CUPS_SERVER: socket, XDG_CONFIG_HOME: join(game.folder, 'config') } }
}
