import type { Database, SqlValue } from 'sql.js'
import * as v from 'valibot'
import type { StoredNote } from './field-media'
import { fieldText, type Note } from './notes'

/** The names of the decks, and of the fields of each type of note, by id. */
interface Names {
  decks: Map<string, string>
  fields: Map<string, string[]>
  /** The first card of each type of note: its front, and then its back. */
  templates: Map<string, string>
}

/** Parts the fields of a note, and the levels of a deck's name. */
const UNIT_SEPARATOR = '\x1f'
/** Anki makes this deck itself, and calls it Default. */
const DEFAULT_DECK = '1'

const Named = v.object({ name: v.string() })
const OldTemplate = v.object({ qfmt: v.optional(v.string(), ''), afmt: v.optional(v.string(), '') })
const OldDecks = v.record(v.string(), Named)
const OldTypes = v.record(
  v.string(),
  v.object({ flds: v.array(Named), tmpls: v.optional(v.array(OldTemplate), []) }),
)

/** A card in a filtered deck has its own deck in `odid`. */
const NOTES = `select notes.mid, home.deck, notes.flds from notes left join
  (select nid, min(case when odid then odid else did end) as deck from cards group by nid) as home
  on home.nid = notes.id order by notes.id`

const textOf = (value: SqlValue): string =>
  value instanceof Uint8Array ? new TextDecoder().decode(value) : String(value ?? '')

const rowsOf = (database: Database, query: string): string[][] =>
  database.exec(query)[0]?.values.map((row: SqlValue[]) => row.map(textOf)) ?? []

/** Up to schema 11, the names are JSON in the collection's one row. */
function oldNamesOf(database: Database): Names {
  const [decks = '', types = ''] = rowsOf(database, 'select decks, models from col')[0] ?? []
  const oldDecks = Object.entries(v.parse(OldDecks, JSON.parse(decks)))
  const oldTypes = Object.entries(v.parse(OldTypes, JSON.parse(types)))
  return {
    decks: new Map(oldDecks.map(([id, { name }]) => [id, name])),
    fields: new Map(oldTypes.map(([id, { flds }]) => [id, flds.map(({ name }) => name)])),
    templates: new Map(
      oldTypes.map(
        ([
          id,
          {
            tmpls: [card],
          },
        ]) => [id, card ? card.qfmt + card.afmt : ''],
      ),
    ),
  }
}

const hasTable = (database: Database, name: string): boolean =>
  rowsOf(database, `select 1 from sqlite_master where name = '${name}'`).length > 0

function newNamesOf(database: Database): Names {
  const names: Names = { decks: new Map(), fields: new Map(), templates: new Map() }
  for (const [id = '', name = ''] of rowsOf(database, 'select id, name from decks'))
    names.decks.set(id, name.replaceAll(UNIT_SEPARATOR, '::'))
  for (const [id = '', name = ''] of rowsOf(database, 'select ntid, name from fields order by ntid, ord'))
    names.fields.set(id, [...(names.fields.get(id) ?? []), name])
  // The templates stand as plain text within a binary record.
  const templates = hasTable(database, 'templates')
    ? rowsOf(database, 'select ntid, config from templates where ord = 0')
    : []
  for (const [id = '', config = ''] of templates) names.templates.set(id, config)
  return names
}

/** Leaves out each field that holds no text in any note of its type, such as one for pictures or sounds. */
export function withTextFields(notes: StoredNote[]): Note[] {
  const filled = new Set<string>()
  for (const { type, fields } of notes) fields.forEach((field, at) => field && filled.add(`${type} ${at}`))
  return notes.map(({ line, type, deck, fields, names }) => {
    const isFilled = (_: string, at: number): boolean => filled.has(`${type} ${at}`)
    return { line, type, deck, fields: fields.filter(isFilled), names: names.filter(isFilled) }
  })
}

/** The notes of an Anki collection, deck by deck in the order in which they were added. Throws if it is damaged. */
export function notesOf(database: Database): StoredNote[] {
  // Anki sorts names by a collation of its own, without which SQLite will not read their tables.
  database.exec(`pragma writable_schema = on;
    update sqlite_master set sql = replace(sql, 'unicase', 'nocase'); pragma writable_schema = reset`)
  const { decks, fields, templates } = hasTable(database, 'notetypes')
    ? newNamesOf(database)
    : oldNamesOf(database)
  const notes = rowsOf(database, NOTES).map(([type = '', deck = '', text = '']) => ({
    type,
    deck: deck === DEFAULT_DECK && decks.get(deck) === 'Default' ? '' : (decks.get(deck) ?? ''),
    names: fields.get(type) ?? [],
    template: templates.get(type) ?? '',
    sources: text.split(UNIT_SEPARATOR),
    fields: text.split(UNIT_SEPARATOR).map((field) => fieldText(field, true)),
  }))
  const { compare } = new Intl.Collator('en', { numeric: true })
  notes.sort((a, b) => (a.deck === b.deck ? 0 : compare(a.deck, b.deck)))
  return notes.map((note, at) => ({ ...note, line: at + 1 }))
}
