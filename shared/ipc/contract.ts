import * as v from 'valibot'
import type { HandInsAdded } from '../archive/hand-ins'
import type { ArchiveProblem, ArchiveSummary, BackedUp, Opening } from '../archive/summary'
import type { SameAs } from '../lists/identity'
import { LockedListsSchema, PinSchema } from '../players/lock'
import type { ClassFileText } from '../players/class-list/file-text'
import { MOST_MEDIUM_BYTES } from '../import/media/medium'
import { MediumKindSchema, WordMediumSchema } from '../lists/media/media'
import { MixSchema } from '../lists/mixes'
import type { TaskOverview } from '../players/tasks/overview'
import { TaskSchema, type Task } from '../players/tasks/task'
import type { Work } from '../players/tasks/work'
import type { Teaching } from '../players/teaching'
import { MatchPlanSchema } from '../modes/classroom/teams'
import type { Library, ListProblem, OpenList, WriteProblem } from '../lists/library'
import type { Piece } from '../lists/pieces'
import type { DraftSummary } from '../lists/read-draft'
import { PlayerIdSchema, RosterSchema, type Roster } from '../players/roster'
import { QuerySchema, type Preview } from '../import/preview/view'
import { PageSetupSchema, type Printed } from '../print/paper'
import type { Score, Statistics } from '../results/statistics'
import type { PlayerHistory, Report } from '../results/report/report'
import { ScopeSchema, type Overview } from '../results/report/scope'
import type { Result } from '../result'
import { SessionSchema, type Session } from '../game/session/session'
import { ChoicesSchema } from '../import/choices'
import { SidesSchema } from '../lists/direction'
import { DraftSchema, type Draft } from '../lists/draft'
import type { Input } from '../game/rounds/round-kind'
import { EventIdSchema, PlayEventSchema, TaskIdSchema, type Answer } from '../results/events'
import { WeighingsSchema, type Weighings } from '../guesser/coach/record'
import type { Markbook } from '../results/marks'
import type { Progress } from '../results/progress'
import type { ResetSummary } from '../results/timeline'
import { AccentsSchema, CountSchema, LanguageSchema, ListIdSchema as Id, LivesSchema } from '../game/schemas'
import { SettingsSchema, type Settings } from '../players/settings'
import type { DROP_REQUEST, PAGE_REQUESTS } from './channels'
import type { Command, HistoryStep } from './commands'

export type RequestName = (typeof PAGE_REQUESTS)[number] | typeof DROP_REQUEST

const NewListSchema = v.object({
  title: v.string(),
  language: LanguageSchema,
  accents: AccentsSchema,
  lives: v.optional(LivesSchema),
  /** What stands under the setting lines, exactly as it was typed. */
  text: v.pipe(v.string(), v.nonEmpty()),
  media: DraftSchema.entries.media,
})
export type NewList = v.InferOutput<typeof NewListSchema>

const DraftJobSchema = v.object({
  ...v.pick(DraftSchema, ['text', 'language', 'accents']).entries,
  untitled: v.string(),
  paste: v.undefinedable(v.object({ text: v.string(), html: v.string(), at: v.number() })),
  wantsOffer: v.boolean(),
})

const TermsSchema = v.object({ isEasier: v.boolean(), retakes: v.pipe(CountSchema, v.maxValue(1000)) })

const MediumBytesSchema = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.length <= MOST_MEDIUM_BYTES),
)

const none = v.strictTuple([])
const id = v.strictTuple([Id])

/** The arguments of each request. Main refuses any that do not fit. */
export const ARGUMENTS = {
  start: none,
  saveSettings: v.strictTuple([SettingsSchema]),
  saveSession: v.strictTuple([SessionSchema]),
  saveDraft: v.strictTuple([v.nullable(DraftSchema)]),
  addEvents: v.strictTuple([v.array(PlayEventSchema)]),
  /** The player says that their answer in the round with this id was right. */
  sayWasRight: v.strictTuple([EventIdSchema]),
  readScore: none,
  /** Of the player who is named, or else the current one. */
  readStars: v.strictTuple([v.nullable(PlayerIdSchema)]),
  readListsPlayed: none,
  /** These two are about the player who is named, or else the current one. The second takes the list's words of the first. */
  readWordsMet: v.strictTuple([v.nullable(PlayerIdSchema)]),
  readProgress: v.strictTuple([
    v.nullable(PlayerIdSchema),
    v.object({ id: Id, language: v.string() }),
    v.array(v.string()),
  ]),
  readStatistics: none,
  readDailyRounds: none,
  exportStatistics: none,
  readRoundsToJudge: v.strictTuple([v.nullable(Id)]),
  addWeighings: v.strictTuple([WeighingsSchema]),
  resetStatistics: none,
  latestReset: none,
  undoReset: v.strictTuple([EventIdSchema]),
  readPlayer: v.strictTuple([PlayerIdSchema]),
  /** Every later request about settings, a session or the log means this roster's current player. */
  saveRoster: v.strictTuple([RosterSchema]),
  erasePlayer: v.strictTuple([PlayerIdSchema]),
  applySettings: v.strictTuple([v.array(PlayerIdSchema), v.partial(SettingsSchema)]),
  readClassFile: v.strictTuple([v.object({ fileName: v.string(), contents: v.instance(Uint8Array) })]),
  openReport: none,
  readReport: v.strictTuple([ScopeSchema]),
  readPlayerHistory: v.strictTuple([ScopeSchema, v.string(), v.number()]),
  practiceListOf: v.strictTuple([ScopeSchema, v.string()]),
  exportReport: v.strictTuple([ScopeSchema, v.string()]),
  closeReport: none,
  readMarks: v.strictTuple([ScopeSchema]),
  readTestAnswers: v.strictTuple([PlayerIdSchema, EventIdSchema]),
  /** Marks a player's answer right or wrong. */
  overrule: v.strictTuple([PlayerIdSchema, EventIdSchema, v.boolean()]),
  exportMarks: v.strictTuple([ScopeSchema, v.string()]),
  /** These two put out the page as its print styles show it. */
  print: v.strictTuple([PageSetupSchema]),
  savePdf: v.strictTuple([PageSetupSchema, v.string()]),
  chooseFiles: none,
  adoptDropped: v.strictTuple([v.array(v.pipe(v.string(), v.nonEmpty()))]),
  /** Reads a list that the player has chosen. If its file is that of a known list, the reply has that list's id. */
  openList: id,
  /** Whether a file is the list that it looks like. The reply is the id that it has from now on. */
  settleLookAlike: v.strictTuple([Id, v.nullable(Id)]),
  readList: v.strictTuple([Id, v.nullable(ChoicesSchema)]),
  readPiece: v.strictTuple([v.number()]),
  cancelImport: none,
  stampOf: id,
  markUsed: v.strictTuple([v.array(Id)]),
  readPreview: v.strictTuple([Id, v.nullable(ChoicesSchema), QuerySchema]),
  closePreview: none,
  rememberChoices: v.strictTuple([Id, ChoicesSchema]),
  rememberSides: v.strictTuple([Id, SidesSchema]),
  readLibrary: none,
  closeLibrary: none,
  addFolder: none,
  forget: id,
  backUp: none,
  /** Says what some `.hangman` files are. A task is stored by this. */
  openArchives: v.strictTuple([v.array(Id)]),
  /** With `true`, the file names the pupils. */
  exportTask: v.strictTuple([TaskIdSchema, v.boolean()]),
  takeTask: v.strictTuple([TaskIdSchema, PlayerIdSchema, v.nullable(TermsSchema)]),
  handIn: v.strictTuple([TaskIdSchema]),
  addHandIns: v.strictTuple([
    v.array(Id),
    v.array(v.object({ key: v.string(), playerId: v.nullable(PlayerIdSchema) })),
  ]),
  readArchive: id,
  /** For each player of the file who was asked about, the player here who is the same person, if any. */
  addArchive: v.strictTuple([Id, v.record(PlayerIdSchema, v.nullable(PlayerIdSchema))]),
  revealOwnLists: none,
  draftOf: id,
  readDraft: v.strictTuple([DraftJobSchema]),
  guessLanguage: v.strictTuple([v.array(v.string())]),
  saveList: v.strictTuple([NewListSchema, DraftSchema.entries.original]),
  renameList: v.strictTuple([Id, v.pipe(v.string(), v.nonEmpty())]),
  copyList: v.strictTuple([Id, v.string()]),
  exportList: id,
  deleteList: id,
  restoreList: id,
  eraseList: id,
  /** An entry's picture or sound, by the name that an open list gives it. */
  readMedium: v.strictTuple([MediumKindSchema, v.string()]),
  /** Answers a `scale` event, with `null` for a picture that cannot be decoded. */
  giveScaled: v.strictTuple([v.number(), v.nullable(MediumBytesSchema)]),
  /** Until `releaseMedia`, what is stored stays even if no word has it. */
  storeMedium: v.strictTuple([MediumKindSchema, MediumBytesSchema]),
  saveMedia: v.strictTuple([Id, v.array(WordMediumSchema)]),
  releaseMedia: none,
  askForMicrophone: none,
  /** `null` is all of them. */
  chooseSections: v.strictTuple([Id, v.nullable(v.array(v.string()))]),
  savePlan: v.strictTuple([MatchPlanSchema]),
  saveMixes: v.strictTuple([v.array(MixSchema)]),
  /** The work of the player who is named, or else of the current one. */
  readWork: v.strictTuple([v.nullable(PlayerIdSchema)]),
  /** The current player's work on one task, however long ago it was due. */
  readWorkOn: v.strictTuple([TaskIdSchema]),
  readTasks: none,
  readTaskOverview: none,
  saveTask: v.strictTuple([TaskSchema]),
  deleteTask: v.strictTuple([TaskIdSchema]),
  startTeaching: none,
  /** With `null` the PIN stays as it is. */
  setLock: v.strictTuple([LockedListsSchema, v.nullable(PinSchema)]),
  removeLock: none,
  checkPin: v.strictTuple([v.pipe(v.string(), v.maxLength(100))]),
  revealDataFolder: none,
  wakeSpeech: none,
  copyText: v.strictTuple([v.pipe(v.string(), v.maxLength(1000))]),
  setFullScreen: v.strictTuple([v.union([v.boolean(), v.literal('toggle')])]),
} satisfies Record<RequestName, v.GenericSchema>

/** Trouble with stored data, of which the player is told. */
export type StorageNotice = 'restored' | 'set-aside' | 'newer' | 'cannot-read' | 'cannot-write'

export interface Startup {
  settings: Settings
  session: Session
  /** The move that ended the session's round, if a kill has left that in the log alone. */
  ending: Input | undefined
  roster: Roster
  draft: Draft | null
  teaching: Teaching
  /** The lists that the app is locked to, if it is. */
  lockedLists: string[] | null
  /** What happened before the page was ready, such as a file named on the command line. */
  events: AppEvent[]
  systemLanguages: string[]
  /** The system's country, as `US`, or '' if it names none. */
  region: string
  isMac: boolean
  version: string
}

/** Whether a save dialog ended in a file. */
export type Exported = Result<'saved' | 'cancelled', WriteProblem>

/** A list that has been read. With a ticket it holds only its first piece, and `readPiece` gives the rest. */
export interface FirstPiece {
  list: OpenList
  ticket: number | null
}

/** The replies of the requests that have one. Strings are list ids, except for a stamp and a language. */
interface Replies {
  start: Startup
  readScore: Score
  readStars: number
  readListsPlayed: string[]
  readWordsMet: string[]
  readProgress: Progress
  readStatistics: Statistics
  readDailyRounds: Answer[]
  exportStatistics: Exported
  readRoundsToJudge: { rounds: Answer[]; weighed: Weighings }
  /** The id of the reset. */
  resetStatistics: string
  latestReset: ResetSummary | null
  readPlayer: Pick<Startup, 'settings' | 'session' | 'ending'>
  /** Whether the player's data has gone. */
  erasePlayer: boolean
  readClassFile: ClassFileText
  openReport: Overview
  readReport: Report
  readPlayerHistory: PlayerHistory
  practiceListOf: NewList
  exportReport: Exported
  readMarks: Markbook
  readTestAnswers: Answer[]
  exportMarks: Exported
  print: Printed
  savePdf: Exported
  chooseFiles: string[]
  adoptDropped: string[]
  openList: Result<FirstPiece, ListProblem>
  settleLookAlike: string
  backUp: Result<BackedUp | 'cancelled', WriteProblem>
  readArchive: Result<ArchiveSummary, { code: ArchiveProblem; name: string }>
  addArchive: Result<null, ArchiveProblem>
  readList: Result<FirstPiece, ListProblem>
  readPiece: Piece | null
  readPreview: Preview | null
  stampOf: string | null
  readLibrary: Library
  draftOf: Result<Draft, WriteProblem>
  readDraft: DraftSummary | null
  guessLanguage: string
  readWork: Work[]
  readWorkOn: Work | null
  readTasks: Task[]
  readTaskOverview: TaskOverview[]
  /** These three tell whether the tasks reached the disk. */
  saveTask: boolean
  deleteTask: boolean
  takeTask: boolean
  openArchives: Opening
  /** The names of the files, of which there are none if the dialog was cancelled, and a second for easier work. */
  exportTask: Result<string[], WriteProblem>
  handIn: Result<string[], WriteProblem>
  addHandIns: HandInsAdded
  checkPin: boolean
  /** Whether the page may ask the system for its voices. */
  wakeSpeech: boolean
  saveList: Result<string, WriteProblem>
  renameList: Result<string, WriteProblem>
  copyList: Result<string, WriteProblem>
  exportList: Exported
  deleteList: Result<string, WriteProblem>
  restoreList: Result<string, WriteProblem>
  eraseList: Result<string, WriteProblem>
  /** A picture that is not stored yet comes as its file has it. */
  readMedium: { bytes: Uint8Array; isStored: boolean } | null
  /** Its stored name, or `null` if it could not be written. */
  storeMedium: string | null
  askForMicrophone: boolean
}

export type ArgumentsOf<Name extends RequestName> = v.InferOutput<(typeof ARGUMENTS)[Name]>
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is used as a return type
export type ReplyOf<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void

export type AppEvent =
  | { kind: 'command'; command: Command }
  | { kind: 'first-launch' }
  | { kind: 'history'; step: HistoryStep }
  | { kind: 'open'; ids: string[] }
  | { kind: 'import-progress'; fraction: number }
  | { kind: 'library'; library: Library }
  | { kind: 'same-lists'; sameAs: SameAs }
  | { kind: 'scale'; ticket: number; bytes: Uint8Array }
  | { kind: 'gathering' }
  | { kind: 'broken-media'; title: string; words: string[] }
  | { kind: 'storage'; notice: StorageNotice }

/** What the page sees as `window.hangman`. */
export type Bridge<DroppedFile> = {
  [Name in (typeof PAGE_REQUESTS)[number]]: (...args: ArgumentsOf<Name>) => Promise<ReplyOf<Name>>
} & {
  adoptDropped(files: DroppedFile[]): Promise<string[]>
  onEvent(listener: (event: AppEvent) => void): void
}
