import { parse } from 'node:path'
import { createGuesser } from '../../shared/guesser/guesser'
import { learn, type Knowledge } from '../../shared/guesser/knowledge'
import { readBoard, type WrittenBoard } from '../../shared/guesser/read-board'
import type { Spelling } from '../../shared/letters/alphabet'
import { bundledId, dictionaryOf } from '../../shared/lists/bundled'
import { bundledFiles } from './find-file'
import { readWords } from './read-words'
import { UsageError } from './usage-error'

async function learnFrom(id: string, spelling: Spelling): Promise<Knowledge> {
  const path = (await bundledFiles()).find((file) => bundledId(parse(file).name) === id)
  if (!path) throw new Error(`The dictionary for ${spelling.language} is missing. Install the package again.`)
  const { furtherWordsOf } = await import('../../shared/guesser/further-words')
  return learn(spelling, await readWords(path), furtherWordsOf(spelling.language))
}

/** Gives what is known of a language, and learns each one only once. */
function createLearner(): (spelling: Spelling) => Promise<Knowledge> | undefined {
  const learnt = new Map<string, Promise<Knowledge>>()
  return (spelling) => {
    const id = dictionaryOf(spelling.language)
    if (id === undefined) return undefined
    const name = `${id} ${spelling.accents}`
    const knowledge = learnt.get(name) ?? learnFrom(id, spelling)
    learnt.set(name, knowledge)
    return knowledge
  }
}

const knowledgeOf = createLearner()

/** The best letter to try next, in lower case. Rejects with a `UsageError` if the board is not one. */
export async function nextGuess(written: WrittenBoard): Promise<string> {
  const read = readBoard(written)
  if (!read.ok) throw new UsageError(read.problem)
  const { board, livesLeft, list } = read.value
  const { spelling } = board
  const { best } = createGuesser({ spelling, knowledge: await knowledgeOf(spelling), list }).judge(
    board,
    livesLeft,
  )
  if (best === undefined) throw new UsageError(`No untried letter is known for ${spelling.language}.`)
  return best
}
