import { useSettings } from '../../ui/shell/settings'

/** Gives the ways to write the coach's numbers in the interface language. */
export function useFigures() {
  const settings = useSettings()
  const format = (value: number, options?: Intl.NumberFormatOptions): string =>
    value.toLocaleString(settings.language, options)
  const rounded = (share: number): string => format(share, { style: 'percent' })

  /** Only what is certain is written as certain. */
  function chance(share: number): string {
    if (share > 0 && share < 0.005) return `<${rounded(0.01)}`
    return share >= 0.995 && share < 1 - 1e-9 ? `>${rounded(0.99)}` : rounded(share)
  }

  return {
    chance,
    rounded,
    number: (value: number) => format(value, { maximumFractionDigits: 1 }),
    signed: (value: number) =>
      format(value, { maximumFractionDigits: 1, signDisplay: 'exceptZero' }).replace('-', '−'),
  }
}
