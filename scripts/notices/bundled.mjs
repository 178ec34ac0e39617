import { resolveConfig } from 'electron-vite'
import { isAbsolute, join, resolve } from 'node:path'
import { build, mergeConfig } from 'vite'
import { ROOT } from '../setup/paths.mjs'

/**
 * The folder of the npm package that a file belongs to, if it belongs to one.
 * @param {string} file
 */
export function packageFolderOf(file) {
  return /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0]
}

/**
 * Builds in memory, and gives the source file of each module and asset that reaches the output.
 * @param {import('vite').InlineConfig} config
 */
async function sourcesOf(config) {
  const root = resolve(config.root ?? ROOT)
  const results = await build(mergeConfig(config, { logLevel: 'error', build: { write: false } }))
  const outputs = [results].flat().flatMap((result) => ('output' in result ? result.output : []))
  return outputs.flatMap((output) =>
    output.type === 'asset'
      ? output.originalFileNames.map((name) => resolve(root, name))
      : output.moduleIds.filter((id) => isAbsolute(id) && output.modules[id]?.renderedLength),
  )
}

/** The folders of the packages whose code or fonts end up in the desktop app or the terminal program. */
export async function bundledPackages() {
  const { config } = await resolveConfig({}, 'build', 'production')
  const terminal = { configFile: join(ROOT, 'vite.terminal.config.ts') }
  const sources = []
  for (const part of [config?.main, config?.preload, config?.renderer, terminal]) {
    if (part) sources.push(...(await sourcesOf(part)))
  }
  return [...new Set(sources.flatMap((file) => packageFolderOf(file) ?? []))].sort()
}
