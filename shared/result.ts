/** An expected failure is a value with a code, turned into words where it is shown. */
export type Result<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem }

/** A success. */
export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value })

/** An expected failure. */
export const fail = <const Problem>(problem: Problem): Result<never, Problem> => ({ ok: false, problem })
