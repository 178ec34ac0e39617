import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { readdirSync } from 'node:fs'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const NODE = `^(node:.*|electron|${builtinModules.join('|')})$`
const VUE = '^(vue|pinia)$'
const folder = (name) => `^(\\.\\./)+${name}/`

/** Imports run one way: electron/ → shared/ ← renderer/. */
const forbid = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex })) }],
})

/** The renderer's folders. Each may import only from those before it. */
const LAYERS = [
  'scenes',
  'ui',
  'game',
  'results',
  'lists',
  'players',
  'archive',
  'play',
  'modes',
  'print',
  'app',
]

for (const entry of readdirSync(new URL('renderer', import.meta.url), { withFileTypes: true }))
  if (entry.isDirectory() && !LAYERS.includes(entry.name))
    throw new Error(`renderer/${entry.name} needs a place in LAYERS.`)

const ONE_A_LINE = {
  selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"][init.elements.length>1]',
  message: 'Declare one name a line.',
}

/** Keeps a folder of the renderer from importing a later one, at once or lazily. */
function layer(name, index) {
  const later = [...LAYERS.slice(index + 1), 'electron'].map(folder)
  const lazily = later.map((regex) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message: `renderer/${name} may import only from the folders before it in LAYERS.`,
  }))
  return {
    files: [`renderer/${name}/**`],
    rules: { ...forbid(NODE, ...later), 'no-restricted-syntax': ['error', ONE_A_LINE, ...lazily] },
  }
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['**/*.vue'], rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' } },
  { files: ['scripts/**', 'test/**', '*.js'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**', 'test/**'], languageOptions: { globals: globals.browser } },
  { rules: { 'no-restricted-syntax': ['error', ONE_A_LINE] } },
  { files: ['electron/**'], rules: forbid(VUE, folder('renderer')) },
  { files: ['renderer/**'], rules: forbid(NODE, folder('electron')) },
  LAYERS.map(layer),
  {
    files: ['shared/**'],
    rules: {
      ...forbid(NODE, VUE, folder('electron'), folder('renderer')),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'navigator'],
    },
  },
)
