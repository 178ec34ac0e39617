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
export const bundleLibraries = () => [inlineWasm(), characterMaps()]
