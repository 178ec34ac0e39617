import { wordsIn } from '../statistics'

/** A greeting comes, and a sign-off is followed, within this many lines. */
const MOST_LINES = 8
const MAIL_FIELD = /^(from|to|cc|subject|sent|date|de|para|asunto|objet|à|von|an|betreff|gesendet) ?: /i
const GREETING =
  /^(dear|hi|hello|hey|good (morning|afternoon|evening)|hola|estimad[oa]s?|querid[oa]s?|bonjour|ch[eè]re?s?|hallo|liebe[rs]?|sehr geehrte[rs]?)(?!\p{L})[^|\t=:–]{0,40}:?$/iu
const SIGN_OFF =
  /^((many |with )?thanks( (again|so much|a lot))?|thank you( (so|very) much)?|((kind|best|warm)(est)? )?(regards|wishes)|best|cheers|warmly|(yours )?(sincerely|faithfully)|(un )?saludos?( cordial(es)?)?|atentamente|gracias|(bien )?cordialement|merci|(viele|liebe|beste|herzliche|mit freundlichen) grü(ß|ss)en?)([,.!]|$)/i

const isProse = (line: string): boolean => wordsIn(line) > 4 && !/[\t|]/.test(line)

/** How many lines an e-mail's fields and greeting take. A greeting is followed by prose; a word is not. */
function lengthOfOpening(lines: readonly string[]): number {
  const top = lines.slice(0, MOST_LINES)
  const opensLetter = (line: string, at: number): boolean =>
    GREETING.test(line) &&
    isProse(lines[at + 1] ?? '') &&
    (/[,:]$/.test(line) || !/ - /.test(line + lines[at + 1]))
  const greeting = top.findIndex(opensLetter)
  const fields = top.findIndex((line) => !MAIL_FIELD.test(line))
  const isMail = top.slice(0, fields).some((line) => /@|^(subject|asunto|objet|betreff)/i.test(line))
  const isAtTop = greeting >= 0 && greeting <= Math.max(0, fields) + 2
  if (isAtTop && (isMail || /[,:]$/.test(top[greeting] ?? '') || /^dear /i.test(top[greeting] ?? '')))
    return greeting + 1
  if (isAtTop && /:$/.test(lines.slice(greeting + 1, greeting + 4).find((line) => /:$/.test(line)) ?? ''))
    return greeting + 1
  return isMail && fields > 1 ? fields : 0
}

/** Which of some trimmed lines are the body of a letter: from `start`, and before `end`. All, if it is none. */
export function bodyOfLetter(lines: readonly string[]): { start: number; end: number } {
  const start = lengthOfOpening(lines)
  const closes = (line: string, at: number): boolean =>
    at >= lines.length - MOST_LINES &&
    at > start &&
    SIGN_OFF.test(line) &&
    (start > 0 ? /^\p{Lu}/u.test(line) : /^\p{Lu}[^,]*,$/u.test(line) && !lines[at - 1]?.endsWith(','))
  const end = lines.findIndex(closes)
  return { start, end: end < 0 ? lines.length : end }
}
