import { afterEach, expect, it, vi } from 'vitest'
import {
  addMonths,
  dateOf,
  minutesUntil,
  weeksOf,
  withComingMonth,
  withPart,
  zoneOf,
} from '../../../../shared/results/dates'

afterEach(() => vi.unstubAllEnvs())

it.each([
  ['2027-01-31', 'day', 5, '2027-01-05'],
  ['2027-01-31', 'month', 2, '2027-02-28'],
  ['2028-01-31', 'month', 2, '2028-02-29'],
  ['2028-02-29', 'year', 2029, '2029-02-28'],
  ['9999-01-31', 'month', 12, '9999-12-31'],
] as const)('gives %s the %s %i, and stays in the month', (date, part, value, changed) => {
  expect(withPart(date, part, value)).toBe(changed)
})

it.each([
  ['2026-12-10', '2026-12-17', 1, '2027-01-17'],
  ['2026-12-10', '2027-01-17', 12, '2026-12-17'],
  ['2026-10-10', '2026-10-17', 11, '2026-11-17'],
  ['2027-12-24', '2027-12-31', 2, '2028-02-29'],
  // The day may be chosen next, so this month is never put off by a year.
  ['2027-01-25', '2027-02-01', 1, '2027-01-01'],
  ['2027-03-01', '2025-06-05', 4, '2027-04-05'],
  ['2026-10-10', '2027-10-17', 11, '2027-11-17'],
])('on %s, moves a due date of %s to month %i as %s', (today, date, month, changed) => {
  expect(withComingMonth(date, month, today)).toBe(changed)
})

it.each([0, 23])('goes by the local calendar at %i:30', (hour) => {
  expect(dateOf(new Date(2027, 0, 31, hour, 30))).toBe('2027-01-31')
})

it.each([
  ['Europe/London', '2027-01-31T23:58:30Z', '2027-02-01', 0, 2],
  ['Europe/London', '2027-10-30T23:00:00Z', '2027-11-01', 60, 25 * 60],
  ['Europe/London', '2027-03-28T00:00:00Z', '2027-03-29', 0, 23 * 60],
  ['Asia/Kolkata', '2027-01-31T12:00:00Z', '2027-02-01', 330, 390],
  ['America/Los_Angeles', '2027-01-31T12:00:00Z', '2027-01-31', -480, 0],
])('in %s at %s, counts the minutes until %s', (zone, time, date, east, minutes) => {
  vi.stubEnv('TZ', zone)
  expect([zoneOf(new Date(time)), minutesUntil(date, new Date(time))]).toEqual([east, minutes])
})

it('steps through the months', () => {
  expect([addMonths('2027-12', 1), addMonths('2027-01', -1)]).toEqual(['2028-01', '2026-12'])
})

it.each([
  ['2027-02', 1, 0, 28],
  ['2027-02', 7, 1, 28],
  ['2028-02', 1, 1, 29],
  ['2027-08', 1, 6, 31],
])('lays out %s in weeks that start on day %i', (month, firstDay, gaps, days) => {
  const cells = weeksOf(month, firstDay).flat()
  expect([cells.indexOf(`${month}-01`), cells.filter(Boolean).length]).toEqual([gaps, days])
})
