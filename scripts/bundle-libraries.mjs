// Vite plugins for the two libraries that cannot be bundled as they are published.
import { readdirSync, readFileSync } from 'node:fs'

/**
 * chardetng imports its WebAssembly as a module, which CommonJS cannot. This puts the code in the bundle itself,
 * so that there is no file to find inside an asar archive.
 * @returns {import('vite').Plugin}
 */
const inlineWasm = () => ({
  name: 'inline-wasm',
  enforce: 'pre',
  load: {
    filter: { id: /chardetng_wasm_bg\.wasm$/ },
    handler(file) {
      const bytes = readFileSync(file)
      const names = readFileSync(`${file}.d.ts`, 'utf8').match(/(?<=^export \w+ )\w+/gm)
      const code = `import { __wbindgen_throw } from './chardetng_wasm_bg.js'
        const compiled = new WebAssembly.Module(Buffer.from('${bytes.toString('base64')}', 'base64'))
        const glue = { __wbindgen_throw: (start, length) => __wbindgen_throw(start, length) }
        export const { ${names} } = new WebAssembly.Instance(compiled, { './chardetng_wasm_bg.js': glue }).exports`
      return { code, moduleType: 'js' }
    },
  },
})

/** @param {string} name */
const pageOf = (name) => [...name].reduce((page, sign) => (page * 31 + sign.charCodeAt(0)) % 251, 0)

/**
 * The text of a table, dealt out by its keys, so that a search reads little of it.
 * @param {string} table
 */
function pagesOf(table) {
  /** @type {string[]} */
  const pages = []
  for (const [row, name = ''] of `,${table}`.matchAll(/,('(?:[^'\\]|\\.)*'|[^:,']+):\{[^}]*\}/gy))
    pages[pageOf(name)] = (pages[pageOf(name)] ?? '') + row
  return pages
}

/**
 * eld's table is an object literal that takes over a second and 240 MiB to build, and one guess looks up a hundred
 * of its keys. This keeps the table as text, and finds each key there.
 * @returns {import('vite').Plugin}
 */
const lazyNgrams = () => ({
  name: 'lazy-ngrams',
  enforce: 'pre',
  load: {
    filter: { id: /eld[\\/]src[\\/]ngrams[\\/]large\.js$/ },
    handler(file) {
      const [opening, table] = readFileSync(file, 'utf8').split('ngrams:{')
      if (!table) throw new Error(`${file} no longer holds its table in the expected form.`)
      return `${opening}ngrams: new Proxy({ pages: ${JSON.stringify(pagesOf(table))}, pageOf: ${pageOf} }, {
        get({ pages, pageOf }, key) {
          const quoted = "'" + key.replaceAll("'", "\\\\'") + "'"
          const isBare = /^([$_\\p{L}][$_\\p{L}\\d]*|[1-9]\\d*)$/u.test(key)
          for (const name of isBare ? [key, quoted] : [quoted]) {
            const table = pages[pageOf(name)] ?? ''
            const at = table.indexOf(',' + name + ':{')
            if (at < 0) continue
            const start = at + name.length + 3
            const pairs = table.slice(start, table.indexOf('}', start)).split(',')
            return Object.fromEntries(pairs.map((pair) => pair.split(':').map(Number)))
          }
        },
      }) }`
    },
  },
})

/**
 * PDF.js reads its character maps from a folder, which a bundle has not. This makes them one module, which is
 * loaded only for a file that needs one. Their licence is in resources/licenses/character-maps.txt.
 * @returns {import('vite').Plugin}
 */
const characterMaps = () => ({
  name: 'character-maps',
  resolveId: { filter: { id: /^virtual:character-maps$/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:character-maps$/ },
    handler() {
      const folder = new URL('../node_modules/pdfjs-dist/cmaps/', import.meta.url)
      const names = readdirSync(folder).filter((name) => name.endsWith('.bcmap'))
      const maps = names.sort().map((name) => [name, readFileSync(new URL(name, folder), 'base64')])
      return `export default new Map(${JSON.stringify(maps)})`
    },
  },
})

/** The plugins that every build of shared/import needs. */
export const bundleLibraries = () => [inlineWasm(), lazyNgrams(), characterMaps()]
