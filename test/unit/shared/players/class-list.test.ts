import { expect, it } from 'vitest'
import { parseClassList } from '../../../../shared/players/class-list'

const namesIn = (text: string): string[] => parseClassList(text).map(({ name }) => name)

it.each([
  'Ada King\nBo Li\nZoé O’Neil',
  '\ufeff  Ada\u00a0King \r\n\r\nBo  Li\r\nZoe\u0301 O’Neil\r\n\t\t\r\n',
  '1. Ada King\n2) Bo Li\n10 - Zoé O’Neil',
  '1.Ada King\n(2) Bo Li\n#3 Zoé O’Neil',
  '1.- Ada King\n2.- Bo Li\n3.- Zoé O’Neil',
  '01 Ada King\n02 Bo Li\n03 Zoé O’Neil',
  'a) Ada King\nb) Bo Li\nc. Zoé O’Neil',
  '• Ada King\n- Bo Li\n*Zoé O’Neil',
  '\uf0b7\tAda King\no Bo Li\n3.\tZoé O’Neil',
  'Ada\tKing\nBo\tLi\t\n\tZoé\tO’Neil',
  '1\tAda\tKing\tF\t3B\t2019-03-04\n2\tBo\tLi\tM\t3B\t2019-05-06\nS103\tZoé\tO’Neil\tF\t3B\t',
  'No.\tFirst name\tSurname\tTeacher\n1\tAda\tKing\tMs Fox\n2\tBo\tLi\tMs Fox\n3\tZoé\tO’Neil\tMs Fox',
  'Spelling register\t\t\nPrénom\tNom\nAda\tKing\nBo\tLi\nZoé\tO’Neil',
  'Vorname;Nachname;Ort\nAda;King;Ulm\nBo;Li;Ulm\n"Zoé";O’Neil;"Ulm; Mitte"',
  'Name\nAda King\nBo Li\nZoé O’Neil',
  'Names:\nAda King,\nBo Li,\nZoé O’Neil',
  'Ada King, Bo Li, Zoé O’Neil',
  'Ada King <ada@school.example>; Bo Li <bo@school.example>; Zoé O’Neil <z@school.example>',
])('finds three names in %j', (text) => expect(namesIn(text)).toEqual(['Ada King', 'Bo Li', 'Zoé O’Neil']))

it.each([
  'King, Ada',
  'A. King',
  '50 Cent',
  '12',
  '=1+1',
  '-1',
  '<b>Bo</b>',
  'Anne-Marie',
  'Ada 2',
  'مريم',
  '김민준',
  '🦊',
  'Nom',
])('keeps %j as it is', (name) => expect(namesIn(name)).toEqual([name]))

it('keeps a column of initials', () => expect(namesIn('Ada\tK\nAda\tM')).toEqual(['Ada K', 'Ada M']))

it('gives an empty name for a number with nothing after it, and none for an empty line', () => {
  expect(namesIn('1. Ada\n2.\n\n3. Bo')).toEqual(['Ada', '', 'Bo'])
  expect(namesIn(' \n\u200b\n')).toEqual([])
})

it.each(['Name\tClass\nAda\t3B\nBo\t4A', '3B:\nAda\n\n4A :\nBo'])('takes the classes from %j', (text) =>
  expect(parseClassList(text)).toEqual([
    { name: 'Ada', className: '3B' },
    { name: 'Bo', className: '4A' },
  ]),
)
