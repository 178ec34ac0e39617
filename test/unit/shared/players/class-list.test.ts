import { utils, write } from '@e965/xlsx'
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { pupilsOf, readClassList } from '../../../../shared/players/class-list/class-list'
import { textOfClassFile } from '../../../../shared/players/class-list/file-text'
import EXPECTED from '../../../fixtures/class-lists/expected.json'

function readingsOf(text: string) {
  const read = readClassList(text)
  if (!read.ok) throw new Error(read.problem.code)
  return read.value.readings
}

const parseClassList = (text: string) => readingsOf(text).flatMap(pupilsOf)
const shown = (text: string): string =>
  parseClassList(text)
    .map(({ name, className }) => (className ? `${name}/${className}` : name))
    .join('; ')

async function textOf(fileName: string, contents: Uint8Array): Promise<string> {
  const read = await textOfClassFile({ fileName, contents })
  return read.ok ? read.value.text : read.problem.code
}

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

it.each(Object.entries(EXPECTED))('reads %s with no question', async (name, pupils) => {
  const text = await textOf(name, readFileSync(`test/fixtures/class-lists/${name}`))
  expect(
    parseClassList(text).map(({ name, className }) => ({ name, class: className || undefined })),
  ).toEqual(pupils)
  expect(readingsOf(text).map(({ isSure }) => isSure)).toEqual([true])
})

it.each([
  ['first_name,last_name,parent_first_name\nAda,King,Eve\nBo,Li,Al', 'Ada King; Bo Li'],
  ['StudentLastName,StudentFirstName,Reg Group,Year Group\nKing,Ada,Owls,3', 'Ada King/Owls'],
  ['Child’s name,Allergies\nAda King,Nuts', 'Ada King'],
  ['Student,ID,Section\n"King, Ada",12,3B\n"Li, Bo",13,3B', 'Ada King/3B; Bo Li/3B'],
  ['Student Name,Preferred name\nAda King,Ada\nBoris Li,Bo', 'Ada King; Boris Li'],
  ['Surname,Forename,Notes\nKing,Ada, asthma\nLi, Bo,"line one\nline two"', 'Ada King; Bo Li'],
  ['sep=;\nName;Vorname;Konfession\nKing;Ada;ev', 'Ada King'],
  [
    'Oak School,,\nTeacher:,Ms Fox,\nClass:,3B,\n\nNo,Surname,Forename\n1,King,Ada\n2,Li,Bo\nTotal: 2,,\nPrinted 3/9/2026,,',
    'Ada King/3B; Bo Li/3B',
  ],
  ['Klasse 5a\nName;Vorname\nKing;Ada\nKlasse 5b\nName;Vorname\nLi;Bo', 'Ada King/5a; Bo Li/5b'],
  [
    'Liste des élèves\nNom de l’élève;Prénom de l’élève;Né(e) le;Classe\nROUX;Léa;01/02/2018;CE2',
    'Léa ROUX/CE2',
  ],
  [
    'Apellido 1;Apellido 2;Nombre;Curso;Grupo\nSoto;Paz;Ana;3º;A\nRey;;Leo;3º;B',
    'Ana Soto Paz/3º A; Leo Rey/3º B',
  ],
  [
    'Apellido paterno,Apellido materno,Nombre(s),Nombre del tutor\nSoto,Paz,Ana María,Luis',
    'Ana María Soto Paz',
  ],
  ['Alumno/a;Unidad\nSoto Paz, Ana;1A', 'Ana Soto Paz/1A'],
  ['Apellidos, Nombre\nSoto Paz, Ana\nRey, Leo', 'Ana Soto Paz; Leo Rey'],
  [
    'Achternaam;Tussenvoegsel;Roepnaam;Groep\nBerg;van den;Tim;5\nVos;;Fien;5',
    'Tim van den Berg/5; Fien Vos/5',
  ],
  ['Cognome;Nome;Classe;Sezione\nRossi;Ugo;3;A', 'Ugo Rossi/3 A'],
  ['Nome do aluno;Turma;Raça\nRui Paz;4B;Parda', 'Rui Paz/4B'],
  ['Lp.;Nazwisko;Imię;Oddział\n1;Wilk;Ola;2c', 'Ola Wilk/2c'],
  ['ADI;SOYADI;SINIFI\nEce;Kaya;4A', 'Ece Kaya/4A'],
  ['Прізвище;Ім’я;По батькові;Клас\nКоваль;Оля;Іванівна;3-А', 'Оля Коваль/3-А'],
  ['Last name,First name,Middle name\nKing,Ada,May\nKing,Ada,Joy', 'Ada May King; Ada Joy King'],
  ['Vezetéknév;Keresztnév\nNagy;Anna', 'Nagy Anna'],
  ['اسم الطالب,الصف,الجنسية\nمريم علي,3,مصر', 'مريم علي/3'],
  ['三年级名单\n学号,学生姓名,民族,班级\n1,王小明,汉,2班', '王小明/2班'],
  ['姓,名\n王,小明\n李,华', '王小明; 李华'],
  ['学年,組,姓,名,備考\n3,2,山田,花子,喘息', '山田 花子/3-2'],
  ['Name        Class   Notes\nAda King    3B      asthma', 'Ada King/3B'],
  ['Spelling list 2026\nAda King\nBo Li', 'Ada King; Bo Li'],
  ['King, Ada\nBo Li, Jr.', 'Ada King; Bo Li, Jr.'],
  ['King, Ada; Li, Bo', 'Ada King; Bo Li'],
  ['Ada King 03/04/2019 F asthma\nBo Li 05/06/2019 M', 'Ada King; Bo Li'],
  [
    'To: "King, Ada" <a@x.example>, Bo Li <b@x.example>,\n zoe.roux@x.example\nCc: Ott, Cy (3B) <c@x.example>',
    'Ada King; Bo Li; Zoe Roux; Cy Ott',
  ],
  ['King, Ada <a@x.example>, Li, Bo <b@x.example<mailto:b@x.example>>', 'Ada King; Bo Li'],
  ['\'Ada King\' <a@x.example>;\n"bo.li@x.example" <bo.li@x.example>', 'Ada King; Bo Li'],
])('reads %j with no question', (text, pupils) => {
  expect(shown(text)).toBe(pupils)
  expect(readingsOf(text).filter(({ isSure }) => !isSure)).toEqual([])
})

it.each([
  ['Fornafn,Eftirnafn,Uppruni,Athugasemd\nAda,King,Hvít,astmi\nBo,Li,Blandað,ofnæmi', 'Ada King; Bo Li'],
  ['Nemandi,Uppruni,Bekkur\nAda King,Hvít,3B\nBo Li,Blandað,3B', 'Ada King/3B; Bo Li/3B'],
  ['Ada King,White,nut allergy\nBo Li,Mixed,asthma', 'Ada King; Bo Li'],
  ['Ho\tAda\nLi\tBo', 'Ho Ada; Li Bo'],
  ['Name,Kin\nAda,King\nBo,Li', 'Ada; Bo'],
])('asks about %j, and offers no more than a name', (text, pupils) => {
  expect(shown(text)).toBe(pupils)
  expect(readingsOf(text).map(({ isSure }) => isSure)).toEqual([false])
})

it('takes each sheet of names in a workbook for a class', async () => {
  const book = utils.book_new()
  const sheets = {
    Owls: [['Register'], ['Surname', 'Forename'], ['King', '"Ada"']],
    Notes: [['Ask about the trip', 'Monday']],
    Foxes: [['Register'], ['Surname', 'Forename'], ['Li', 'Bo']],
  }
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  expect(shown(await textOf('year.xlsx', write(book, { type: 'buffer' })))).toBe(
    '"Ada" King/Owls; Bo Li/Foxes',
  )
})

it.each([
  ['Name,Class\n"Ada,3B\nBo,3B', { code: 'open-quote', line: 2 }],
  ['Ada\n'.repeat(3001), { code: 'too-many-lines' }],
])('names what it cannot read', (text, problem) =>
  expect(readClassList(text)).toEqual({ ok: false, problem }),
)
