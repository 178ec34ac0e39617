import { Parser } from 'htmlparser2'

/** Elements whose text is not the field's: `rt` and `rp` hold the reading over a word. */
const UNSEEN = new Set(['style', 'script', 'rt', 'rp'])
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
    else if (BREAKS.test(name)) text += '\n'
  }
  new Parser({
    onopentagname: (name) => pass(name, 1),
    onclosetag: (name) => pass(name, -1),
    ontext: (piece) => void (text += unseen > 0 ? '' : piece.replace(/\s+/g, ' ')),
  }).end(html)
  return text.replace(/ *\n\s*/g, '\n')
}

/** What a field of an Anki note says, without its markup, sounds and pictures. */
export function fieldText(field: string, isHtml: boolean): string {
  const text = isHtml ? htmlToText(field) : field
  return (text.includes('[') ? text.replace(SOUND, '').replace(FURIGANA, '$1') : text).trim()
}
