import * as v from 'valibot'

/** What version 3 adds has to be learnt from the files themselves, so it is only noted here as still to do. */
export const libraryWithUpgrades = (data: unknown): object => ({
  ...v.parse(v.looseObject({}), data),
  upgrades: ['own-lists', 'identities'],
})
