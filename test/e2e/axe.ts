import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'

type Options = Parameters<AxeBuilder['options']>[0]

export const EVERY_RULE: Options = { rules: { 'target-size': { enabled: true } } }
export const COLOURS: Options = { runOnly: ['color-contrast'] }

/** The rules that a page breaks, each with the elements that break it. */
export async function violationsOf(page: Page, options = EVERY_RULE) {
  // Left to itself, the builder sends and compiles all of axe for each scan.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined
  const { violations } = await new AxeBuilder({ page, axeSource })
    // Electron cannot open the second page that axe would otherwise use.
    .setLegacyMode()
    .options({ ...options, resultTypes: ['violations'], iframes: false })
    .analyze()
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)
}
