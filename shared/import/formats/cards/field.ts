import { Parser } from 'htmlparser2'
import { withReadingGathered } from '../../readings/ruby'

/** Elements whose text is not the field's. */
const UNSEEN = new Set(['style', 'script', 'rp'])
const BREAKS = /^(br|div|p|li|tr|td|th|hr|h\d|dt|dd|blockquote)$/
const SOUND = /\[sound:[^[\]]*\]|\[anki:tts[^\]]*\]|\[\/anki:tts\]/g
/** Anki's own way of writing ruby, in which a space only marks where the reading starts: `日本[にほん] 語[ご]`. */
const FURIGANA =
  / ?([^\s[\]]*[\p{Script=Han}々ヶ]\p{Script=Hiragana}*)\[[\p{Script=Hira}\p{Script=Kana}ー]+\]/gu

/** The text of a piece of HTML, with a line break between its paragraphs. */
export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html
  let text = ''
  let unseen = 0
  const pass = (name: string, step: number): void => {
    if (UNSEEN.has(name)) unseen += step
    else if (name === 'rt') text += step > 0 ? '[' : ']'
    else if (BREAKS.test(name)) text += '\n'
  }
  new Parser({
    onopentagname: (name) => pass(name, 1),
    onclosetag: (name) => pass(name, -1),
    ontext: (piece) => void (text += unseen > 0 ? '' : piece.replace(/\s+/g, ' ')),
  }).end(html)
  return text.replace(/ *\n\s*/g, '\n')
}

/** What a field of an Anki note says, without its markup, sounds and pictures. A word keeps its reading, and a sentence does not. */
export function fieldText(field: string, isHtml: boolean): string {
  const text = isHtml ? htmlToText(field) : field
  if (!text.includes('[')) return text.trim()
  const bare = text.replace(SOUND, '').trim()
  const gathered = withReadingGathered(bare, false)
  return /[。、[]/.test(gathered) ? bare.replace(FURIGANA, '$1') : gathered
}
