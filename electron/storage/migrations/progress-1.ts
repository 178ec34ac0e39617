import * as v from 'valibot'

const ProgressSchema = v.looseObject({ learning: v.array(v.looseObject({ wonOn: v.array(v.string()) })) })

/** Version 1 named a win by its date and its launch, as `2027-01-31 1801386000000`. Version 2 counts days. */
export function progressByDays(data: unknown): object {
  const progress = v.parse(ProgressSchema, data)
  const learning = progress.learning.map((item) => ({
    ...item,
    wonOn: [...new Set(item.wonOn.map((occasion) => occasion.replace(/ .*/, '')))],
  }))
  return { ...progress, learning }
}
