import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const NODE = `^(node:.*|electron|${builtinModules.join('|')})$`
const VUE = '^(vue|pinia)$'
const folder = (name) => `^(\\.\\./)+${name}/`

/** Imports run one way: electron/ → shared/ ← renderer/. */
const forbid = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex })) }],
})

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
  { files: ['electron/**'], rules: forbid(VUE, folder('renderer')) },
  { files: ['renderer/**'], rules: forbid(NODE, folder('electron')) },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(NODE, VUE, folder('electron'), folder('renderer')),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'navigator'],
    },
  },
)
