import type { Database, SqlValue } from 'sql.js'
import * as v from 'valibot'
import { fieldText, type Note } from './notes'

/** The names of the decks, and of the fields of each type of note, by id. */
interface Names {
  decks: Map<string, string>
  fields: Map<string, string[]>
}

/** Parts the fields of a note, and the levels of a deck's name. */
const UNIT_SEPARATOR = '\x1f'
/** Anki makes this deck itself, and calls it Default. */
const DEFAULT_DECK = '1'

const Named = v.object({ name: v.string() })
const OldDecks = v.record(v.string(), Named)
const OldTypes = v.record(v.string(), v.object({ flds: v.array(Named) }))

/** A card in a filtered deck has its own deck in `odid`. */
const NOTES = `select notes.mid, home.deck, notes.flds from notes left join
  (select nid, min(case when odid then odid else did end) as deck from cards group by nid) as home
  on home.nid = notes.id order by notes.id`

const rowsOf = (database: Database, query: string): string[][] =>
  database.exec(query)[0]?.values.map((row: SqlValue[]) => row.map((value) => String(value ?? ''))) ?? []

/** Up to schema 11, the names are JSON in the collection's one row. */
function oldNamesOf(database: Database): Names {
  const [decks = '', types = ''] = rowsOf(database, 'select decks, models from col')[0] ?? []
  const oldDecks = Object.entries(v.parse(OldDecks, JSON.parse(decks)))
  const oldTypes = Object.entries(v.parse(OldTypes, JSON.parse(types)))
  return {
    decks: new Map(oldDecks.map(([id, { name }]) => [id, name])),
    fields: new Map(oldTypes.map(([id, { flds }]) => [id, flds.map(({ name }) => name)])),
  }
}

function newNamesOf(database: Database): Names {
  const names: Names = { decks: new Map(), fields: new Map() }
  for (const [id = '', name = ''] of rowsOf(database, 'select id, name from decks'))
    names.decks.set(id, name.replaceAll(UNIT_SEPARATOR, '::'))
  for (const [id = '', name = ''] of rowsOf(database, 'select ntid, name from fields order by ntid, ord'))
    names.fields.set(id, [...(names.fields.get(id) ?? []), name])
  return names
}

/** Leaves out each field that holds no text in any note of its type, such as one for pictures or sounds. */
function withTextFields(notes: Note[]): Note[] {
  const filled = new Set<string>()
  for (const { type, fields } of notes) fields.forEach((field, at) => field && filled.add(`${type} ${at}`))
  return notes.map((note) => {
    const isFilled = (_: string, at: number): boolean => filled.has(`${note.type} ${at}`)
    return { ...note, fields: note.fields.filter(isFilled), names: note.names.filter(isFilled) }
  })
}

/** The notes of an Anki collection, deck by deck in the order in which they were added. Throws if it is damaged. */
export function notesOf(database: Database): Note[] {
  // Anki sorts names by a collation of its own, without which SQLite will not read their tables.
  database.exec(`pragma writable_schema = on;
    update sqlite_master set sql = replace(sql, 'unicase', 'nocase'); pragma writable_schema = reset`)
  const isNew = rowsOf(database, "select 1 from sqlite_master where name = 'notetypes'").length > 0
  const { decks, fields } = isNew ? newNamesOf(database) : oldNamesOf(database)
  const notes = rowsOf(database, NOTES).map(([type = '', deck = '', text = '']) => ({
    type,
    deck: deck === DEFAULT_DECK && decks.get(deck) === 'Default' ? '' : (decks.get(deck) ?? ''),
    names: fields.get(type) ?? [],
    fields: text.split(UNIT_SEPARATOR).map((field) => fieldText(field, true)),
  }))
  const { compare } = new Intl.Collator('en', { numeric: true })
  notes.sort((a, b) => (a.deck === b.deck ? 0 : compare(a.deck, b.deck)))
  return withTextFields(notes.map((note, at) => ({ ...note, line: at + 1 })))
}
