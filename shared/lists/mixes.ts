import * as v from 'valibot'
import { fail, ok, type Result } from '../result'
import { ListIdSchema } from '../game/schemas'
import { cleanText } from '../import/entry'

export const LONGEST_MIX_NAME = 60

/** Lists that are played as one. No two mixes have the same name. */
export const MixSchema = v.object({ name: v.string(), listIds: v.pipe(v.array(ListIdSchema), v.nonEmpty()) })
export type Mix = v.InferOutput<typeof MixSchema>

export type MixProblem = 'no-name' | 'name-taken' | 'too-few'

const isTaken = (mixes: readonly Mix[], name: string): boolean =>
  mixes.some((mix) => mix.name.toLowerCase() === name.toLowerCase())

/** The mixes with a new one first, or what is wrong with it. */
export function withMix(mixes: readonly Mix[], mix: Mix): Result<Mix[], MixProblem> {
  const name = cleanText(mix.name)
  const listIds = [...new Set(mix.listIds)]
  if (!name) return fail('no-name')
  if (isTaken(mixes, name)) return fail('name-taken')
  return listIds.length < 2 ? fail('too-few') : ok([{ name, listIds }, ...mixes])
}

/** Puts a deleted mix back in its place. If another has taken its name, it gets a number. */
export function withMixRestored(mixes: readonly Mix[], mix: Mix, place: number): Mix[] {
  let { name } = mix
  for (let number = 2; isTaken(mixes, name); number++) name = `${mix.name} (${number})`
  return mixes.toSpliced(place, 0, { ...mix, name })
}

/** The mix of exactly these lists, in any order. */
export const mixOf = (mixes: readonly Mix[], listIds: readonly string[]): Mix | undefined =>
  mixes.find(
    (mix) => mix.listIds.length === listIds.length && mix.listIds.every((id) => listIds.includes(id)),
  )
