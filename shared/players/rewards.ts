/** Who can keep a player company in the scenes, and the stars that each comes with. */
export const COMPANIONS = { cat: 0, dog: 3, rabbit: 9, owl: 18, fox: 30, penguin: 48, dragon: 75 } as const
export type Companion = keyof typeof COMPANIONS

/** What the figure in a scene can wear, likewise. */
export const COSTUMES = {
  party: 0,
  flowers: 6,
  pirate: 13,
  wizard: 24,
  chef: 38,
  viking: 60,
  crown: 100,
} as const
export type Costume = keyof typeof COSTUMES

/** The names in one of those tables. */
export const namesIn = <Name extends string>(table: Record<Name, number>): Name[] =>
  Object.keys(table) as Name[]

/** A companion or a costume, and the stars that it comes with. */
export type Reward = { stars: number } & (
  { kind: 'companion'; name: Companion } | { kind: 'costume'; name: Costume }
)

/** All of them, in the order in which they come. */
export const REWARDS: readonly Reward[] = [
  ...namesIn(COMPANIONS).map((name) => ({ kind: 'companion' as const, name, stars: COMPANIONS[name] })),
  ...namesIn(COSTUMES).map((name) => ({ kind: 'costume' as const, name, stars: COSTUMES[name] })),
].sort((a, b) => a.stars - b.stars)

/** What came with the last few of a player's stars, if anything did. */
export const rewardOfLast = (few: number, total: number): Reward | undefined =>
  REWARDS.findLast(({ stars }) => stars > 0 && stars > total - few && stars <= total)
