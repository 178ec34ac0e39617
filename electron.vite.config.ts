import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

// The oldest runtime that the app runs on is Electron 41. A sandboxed preload must be CommonJS.
const NODE = 'node22'
const CHROME = 'chrome140'
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const

// Chromium's stored code then holds every function, and later launches compile none before the first round.
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad'

export default defineConfig({
  main: {
    plugins: bundleLibraries(),
    // CommonJS has no such function. The PDF library tries it for fonts that it does without.
    define: { 'import.meta.resolve': 'undefined' },
    build: {
      target: NODE,
      minify: true,
      rollupOptions: {
        input: { main: 'electron/main.ts', worker: 'electron/library/worker.ts' },
        output: commonJs,
      },
    },
  },
  preload: {
    build: { target: NODE, rollupOptions: { input: { preload: 'electron/preload.ts' }, output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      target: CHROME,
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rollupOptions: {
        input: 'renderer/index.html',
        output: { postBanner: ({ isEntry }) => (isEntry ? COMPILE_AT_ONCE : '') },
      },
    },
  },
})
