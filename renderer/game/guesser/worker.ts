import { reviewOf } from '../../../shared/guesser/coach/review'
import { wordsOf } from '../../../shared/game/word-index'
import { formsOf } from '../../../shared/guesser/forms'
import { furtherWordsOf } from '../../../shared/guesser/further-words'
import { createGuesser, type Guesser } from '../../../shared/guesser/guesser'
import { learn, type Knowledge } from '../../../shared/guesser/knowledge'
import { evilParOf, parOf } from '../../../shared/guesser/par'
import type { Answers, Question, Reply, Request, Setup } from './protocol'

function answerTo(question: Question, guesser: Guesser, list: readonly string[]): Answers[keyof Answers] {
  if (question.kind === 'judge') return guesser.judge(question.board, question.livesLeft)
  if (question.kind === 'review') return reviewOf(guesser, question.round)
  return question.evil
    ? evilParOf(guesser, question.word, list, question.evil)
    : parOf(guesser, question.word)
}

function serve(): void {
  const learnt = new Map<string, Knowledge>()
  let guesser: Guesser | undefined
  let list: string[] | undefined

  function knowledgeFor({ spelling, dictionary }: Setup): Knowledge | undefined {
    if (!dictionary) return undefined
    const name = `${dictionary.language} ${spelling.accents}`
    const known =
      learnt.get(name) ?? learn(spelling, wordsOf([dictionary]), furtherWordsOf(spelling.language))
    learnt.set(name, known)
    return known
  }

  function guesserFor(setup: Setup): Guesser {
    const { spelling, lists, remembered, hasForms } = setup
    list = lists.length > 0 ? wordsOf(lists) : undefined
    const forms = hasForms ? formsOf(spelling) : undefined
    return createGuesser({ spelling, knowledge: knowledgeFor(setup), list, forms, remembered })
  }

  function replyTo({ question, setup }: Request): Reply {
    try {
      if (setup) guesser = undefined
      guesser ??= setup && guesserFor(setup)
      if (!guesser) throw new Error('The guesser has not been set up')
      return { answer: answerTo(question, guesser, list ?? []) }
    } catch (error) {
      return { error }
    }
  }

  addEventListener('message', ({ data }: MessageEvent<Request>) => postMessage(replyTo(data)))
}

serve()
