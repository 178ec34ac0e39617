import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'

type Options = Parameters<AxeBuilder['options']>[0]

export const EVERY_RULE: Options = { rules: { 'target-size': { enabled: true } } }
export const COLOURS: Options = { runOnly: ['color-contrast'] }

/** The rules that a page breaks, each with the elements that break it. */
export async function violationsOf(page: Page, options = EVERY_RULE): Promise<string[]> {
  // The builder is only asked to put axe in the page, since it sends all of it for each scan.
  if (!(await page.evaluate(() => 'axe' in window)))
    // Electron cannot open the second page that it would otherwise use.
    await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze()
  return page.evaluate(
    async (options) => {
      const { violations } = await window.axe.run(options)
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)
    },
    { ...options, reporter: 'no-passes', selectors: false, iframes: false, preload: { assets: ['media'] } },
  )
}
