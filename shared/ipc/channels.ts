/** Every request that the page can make. Preload exposes one method for each. */
export const PAGE_REQUESTS = [
  'start',
  'saveSettings',
  'saveSession',
  'saveDraft',
  'readProgress',
  'saveProgress',
  'addRecord',
  'readStatistics',
  'exportStatistics',
  'resetStatistics',
  'latestReset',
  'undoReset',
  'readPlayer',
  'saveRoster',
  'erasePlayer',
  'chooseFiles',
  'readList',
  'readPiece',
  'cancelReading',
  'stampOf',
  'markUsed',
  'readPreview',
  'closePreview',
  'rememberChoices',
  'readLibrary',
  'closeLibrary',
  'addFolder',
  'forget',
  'revealOwnLists',
  'draftOf',
  'readDraft',
  'guessLanguage',
  'saveList',
  'renameList',
  'copyList',
  'exportList',
  'deleteList',
  'restoreList',
  'copyText',
  'setFullScreen',
] as const

/** The one request that carries paths. Only preload makes it, from files that were really dropped. */
export const DROP_REQUEST = 'adoptDropped'

/** Main sends every event on this channel. */
export const EVENT_CHANNEL = 'event'
