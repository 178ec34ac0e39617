import { defineConfig } from 'vite'
import { bundleLibraries } from './scripts/bundle-libraries.mjs'

// The terminal program and its library, for plain Node, with every dependency bundled in.
// All files sit directly in out/terminal, from where they find the bundled lists.
export default defineConfig({
  plugins: bundleLibraries(),
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/terminal',
    rollupOptions: {
      input: { hangman: 'electron/terminal/hangman.ts', index: 'electron/terminal/index.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
})
