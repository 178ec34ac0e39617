import * as v from 'valibot'
import type { Result } from '../result'

export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

export const PageSetupSchema = v.object({
  paper: v.picklist(PAPERS),
  isLandscape: v.boolean(),
  /** The sheet has nothing but black, so the printer need not be asked for colour. */
  isBlack: v.optional(v.boolean()),
})
export type PageSetup = v.InferOutput<typeof PageSetupSchema>

/** How the system's print dialog ended. */
export type Printed = Result<'printed' | 'cancelled', 'no-printer' | 'failed'>

const MILLIMETRES = { A4: { short: 210, long: 297 }, Letter: { short: 215.9, long: 279.4 } }

const LETTER_REGIONS = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE']

/** The paper that printers hold in a country. */
export const paperIn = (region: string): Paper => (LETTER_REGIONS.includes(region) ? 'Letter' : 'A4')

/** The size of a page in millimetres. */
export function sizeOf({ paper, isLandscape }: PageSetup): { width: number; height: number } {
  const { short, long } = MILLIMETRES[paper]
  return isLandscape ? { width: long, height: short } : { width: short, height: long }
}
