import type { Document, ReadDocument } from '../../document'
import { isFilled } from './blocks'
import { attempt, Refusal } from './refusal'
import { CHARSET_PAGES, CodePages, type Font } from './rtf-fonts'
import { RtfStory } from './rtf-story'
import { walkRtf, type TokenSink } from './rtf-tokens'
import {
  CHARACTER_WORDS,
  CHARACTERS,
  DESTINATIONS,
  PARAGRAPH_WORDS,
  READ_THOUGH_STARRED,
  type Group,
} from './rtf-words'
import { shownIn, symbolOf } from './symbols'

const MOST_GROUPS = 1000
const PAGES_BY_WORD = new Map(Object.entries({ mac: 10000, pc: 437, pca: 850 }))
/** Word writes an arrow as a field with no result. */
const SYMBOL_FIELD = /^\s*SYMBOL\s+(\d{1,5})\b.*?\\f\s*"([^"]+)"/
const LINE_SEPARATOR = '\u2028'

/** Keeps track of an RTF file's groups and fonts, and turns its bytes into text. */
class RtfParser implements TokenSink {
  private readonly story = new RtfStory()
  private readonly fonts = new Map<number | undefined, Font>()
  private readonly codePages = new CodePages()
  private readonly outer: Group[] = []
  private group: Group = {
    destination: 'text',
    flow: this.story.body,
    characters: {},
    paragraph: {},
    standIns: 1,
  }
  private codePage = 1252
  private defaultFont: number | undefined
  /** Bytes wait for the next control word, since a character may take two. */
  private pending: number[] = []
  private toSkip = 0
  private isStarred = false
  private fieldCode = ''
  /** Set at the last brace. */
  read: Document | undefined

  openGroup(): void {
    this.flush()
    this.toSkip = 0
    if (this.outer.push(this.group) > MOST_GROUPS) throw new Refusal({ code: 'damaged' })
    const { characters, paragraph } = this.group
    this.group = { ...this.group, characters: { ...characters }, paragraph: { ...paragraph } }
  }

  closeGroup(): void {
    this.flush()
    this.toSkip = 0
    const closed = this.group
    if (this.outer.length === 1) this.read ??= this.story.finish(closed)
    this.group = this.outer.pop() ?? closed
    if (this.read) this.group = { ...closed, destination: 'unshown' }
    else if (closed.destination === 'field-code' && this.group.destination === 'text') this.endFieldCode()
  }

  bytes(bytes: Uint8Array): void {
    if (this.group.destination === 'unshown') return
    for (const byte of bytes) {
      if (this.toSkip > 0) this.toSkip--
      else this.pending.push(byte)
    }
  }

  control(word: string, value: number | undefined): void {
    const isUnknownGroup = this.isStarred && !READ_THOUGH_STARRED.has(word)
    this.isStarred = word === '*'
    if (this.group.destination === 'unshown') return
    if (this.toSkip > 0 && CHARACTERS.has(word)) return void this.toSkip--
    // The second byte of a Japanese or Chinese character can be a backslash or a brace.
    if (/^[\\{}]$/.test(word)) return void this.pending.push(word.charCodeAt(0))
    this.flush()
    const destination = isUnknownGroup ? 'unshown' : DESTINATIONS.get(word)
    if (destination) this.group.destination = destination
    else if (word === 'u') this.writeUnicode(value ?? 0)
    else if (CHARACTERS.has(word)) this.write(CHARACTERS.get(word) ?? '')
    else if (
      !this.setLook(word, value) &&
      !this.setCoding(word, value ?? 0) &&
      this.group.destination === 'text'
    ) {
      this.story.control(word, value ?? 0, this.group)
    }
  }

  private get font(): Font {
    const id = this.group.characters.font ?? this.defaultFont
    const font = this.fonts.get(id) ?? { name: '' }
    this.fonts.set(id, font)
    return font
  }

  private setLook(word: string, value: number | undefined): boolean {
    const { group } = this
    const characters = CHARACTER_WORDS.get(word)?.(value)
    const paragraph = PARAGRAPH_WORDS.get(word)?.(value ?? 0, group.paragraph)
    if (characters) Object.assign(group.characters, characters)
    else if (paragraph) Object.assign(group.paragraph, paragraph)
    else if (word === 'plain') group.characters = {}
    else if (word === 'pard') group.paragraph = {}
    else return false
    return true
  }

  private setCoding(word: string, value: number): boolean {
    if (word === 'uc') this.group.standIns = value
    else if (word === 'deff') this.defaultFont = value
    else if (word === 'ansicpg') this.codePage = value || this.codePage
    else if (word === 'fcharset') this.font.codePage = CHARSET_PAGES[value]
    else if (word === 'cpg') this.font.codePage = value
    else if (PAGES_BY_WORD.has(word)) this.codePage = PAGES_BY_WORD.get(word) ?? this.codePage
    else return false
    return true
  }

  private writeUnicode(code: number): void {
    const character = String.fromCharCode(code)
    this.write(code > 0 && code < 0x100 ? character : shownIn(this.font.name, character))
    this.toSkip = this.group.standIns
  }

  private flush(): void {
    if (this.pending.length === 0) return
    const isText = this.group.destination === 'text'
    // Only the text itself is worth a refusal for its code page.
    const text = this.codePages.decode(this.pending, isText ? (this.font.codePage ?? this.codePage) : 1252)
    this.pending = []
    this.write(isText ? shownIn(this.font.name, text) : text)
  }

  private write(text: string): void {
    const { destination, flow, characters, paragraph } = this.group
    const { styleNames } = this.story
    if (destination === 'fonts') this.font.name += text.replace(';', '')
    else if (destination === 'styles') styleNames.set(paragraph.style ?? 0, text.replace(';', '').trim())
    else if (destination === 'bullet') this.story.isItem ||= isFilled(text)
    else if (destination === 'field-code') this.fieldCode += text
    else if (characters.isHidden || characters.isDeleted) return
    else if (text === LINE_SEPARATOR) flow.breakLine()
    else flow.write(text, characters)
  }

  private endFieldCode(): void {
    const [, code, font] = SYMBOL_FIELD.exec(this.fieldCode) ?? []
    this.fieldCode = ''
    if (code === undefined) return
    this.write(symbolOf(font, Number(code)))
    this.group.destination = 'unshown'
  }
}

/** Parses a Rich Text file. One whose braces do not close has been cut off. */
export const parseRtf = (bytes: Uint8Array): ReadDocument =>
  attempt(() => {
    const parser = new RtfParser()
    walkRtf(bytes, parser)
    if (!parser.read) throw new Refusal({ code: 'damaged' })
    return parser.read
  })
