import { zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import startSqlite from 'sql.js'
import type { Ending } from '../../shared/import/word-list'

interface Sample {
  contents: string | Uint8Array
  words: string[]
}

const FRUIT = ['apple', 'banana', 'cherry']
const PETS = ['cat', 'dog', 'rabbit']

const saved = (ending: string, words = FRUIT): Sample => ({
  contents: readFileSync(new URL(`../fixtures/formats/words.${ending}`, import.meta.url)),
  words,
})
const typed = (contents: Sample['contents']): Sample => ({ contents, words: FRUIT })

async function ankiPackage(): Promise<Uint8Array> {
  const database = new (await startSqlite()).Database()
  database.run(`create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
    create table col (decks, models); insert into col values ('{"1": {"name": "Default"}}', '{}');
    insert into notes values (1, 5, 'apple\x1fmanzana'), (2, 5, 'banana\x1fplátano'), (3, 5, 'cherry\x1fcereza');
    insert into cards values (1, 1, 0), (2, 1, 0), (3, 1, 0);`)
  return zipSync({ 'collection.anki2': database.export() })
}

const kvtmlEntry = (word: string, id: number): string =>
  `<entry id="${id}"><translation id="0"><text>${word}</text></translation></entry>`

/** A small file for every ending that the game opens, and the words in it. */
export const SAMPLES: Record<Ending, Sample> = {
  txt: typed(FRUIT.join('\n')),
  text: typed(FRUIT.join('\r\n')),
  csv: typed('apple,Grows on a tree\nbanana,"Long, and yellow"\ncherry,Has a stone\n'),
  tsv: typed('apple\tGrows on a tree\nbanana\tLong and yellow\ncherry\tHas a stone\n'),
  md: saved('md', PETS),
  markdown: saved('md', PETS),
  html: saved('html', PETS),
  htm: saved('html', PETS),
  pdf: saved('pdf', PETS),
  docx: saved('docx'),
  doc: saved('doc'),
  odt: saved('odt'),
  rtf: saved('rtf'),
  xlsx: saved('xlsx'),
  xls: saved('xls'),
  ods: saved('ods'),
  pptx: saved('pptx'),
  odp: saved('odp'),
  apkg: typed(await ankiPackage()),
  colpkg: typed(await ankiPackage()),
  xml: typed(`<words>${FRUIT.map((word) => `<word>${word}</word>`).join('')}</words>`),
  kvtml: typed(`<kvtml version="2.0"><entries>${FRUIT.map(kvtmlEntry).join('')}</entries></kvtml>`),
  json: typed(JSON.stringify({ words: FRUIT })),
  jsonl: typed(FRUIT.map((word) => JSON.stringify({ word })).join('\n')),
  py: typed(`WORDS = ${JSON.stringify(FRUIT)}\n`),
  js: typed(`export const words = ${JSON.stringify(FRUIT)}\n`),
  ts: typed(`export const words: string[] = ${JSON.stringify(FRUIT)}\n`),
  dic: typed('3\napple/S\nbanana/SM\ncherry\n'),
}
