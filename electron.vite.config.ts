import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { runnerImport, type Plugin } from 'vite'
import type * as Describing from './electron/lists/describe-bundled'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

// The oldest runtime that the app runs on is Electron 41. A sandboxed preload must be CommonJS.
const NODE = 'node22'
const CHROME = 'chrome140'
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

/** Chromium then stores the code of every function, and later launches compile none. It must be the first line. */
const compileAtOnce: Plugin = {
  name: 'compile-at-once',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
}

const bundledFacts: Plugin = {
  name: 'bundled-facts',
  async generateBundle() {
    const { module } = await runnerImport<typeof Describing>('./electron/lists/describe-bundled.ts')
    const source = JSON.stringify(await module.describeBundled('resources/lists'))
    this.emitFile({ type: 'asset', fileName: 'bundled-facts.json', source })
  },
}

export default defineConfig({
  main: {
    plugins: [...bundleLibraries(), bundledFacts],
    // CommonJS has no such function. The PDF library tries it for fonts that it does without.
    define: { 'import.meta.resolve': 'undefined' },
    build: {
      target: NODE,
      minify: true,
      rollupOptions: {
        input: { main: 'electron/main.ts', worker: 'electron/lists/worker.ts' },
        output: commonJs,
        checks: { bundlerTimings: false },
      },
    },
  },
  preload: {
    build: { target: NODE, rollupOptions: { input: { preload: 'electron/preload.ts' }, output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue({ features: { optionsAPI: false } }), compileAtOnce],
    build: {
      target: CHROME,
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rollupOptions: { input: 'renderer/index.html' },
    },
  },
})
